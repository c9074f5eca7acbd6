//! A message of the catalogue, and the macros that name one.

mod argument;
mod fill;
mod number;
mod plural;
#[cfg(test)]
mod tests;

use super::language::Language;
pub use argument::{Argument, Markup, Numeral};
pub use fill::escaped;
use fill::fill;
pub use number::grouped;

/// One item for each key of `locales/en`, written by `build.rs`.
#[allow(non_camel_case_types, non_upper_case_globals)]
pub(crate) mod keys {
    use super::{Argument, Message};

    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

/// The text of a message in the current language: `t!(menu_play)`, `t!(count_moves, moves = 7)`.
/// With no arguments it is a `&'static str`.
macro_rules! t {
    ($key:ident) => {
        $crate::text::keys::$key.text()
    };
    ($key:ident, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::text::keys::$key { $($name: $crate::text::borrow!($name $(= $value)?)),+ }.text()
    };
}

/// The same as HTML, for `inner_html`. Each argument is escaped, unless it is `Markup`.
macro_rules! html {
    ($key:ident) => {
        $crate::text::keys::$key.html()
    };
    ($key:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::text::keys::$key { $($name: $crate::text::borrow!($name $(= $value)?)),* }.html()
    };
}

/// A [`Message`], for a table of constants.
macro_rules! message {
    ($key:ident) => {
        $crate::text::keys::$key
    };
}

macro_rules! borrow {
    ($name:ident) => {
        &$name
    };
    ($name:ident = $value:expr) => {
        &$value
    };
}

pub(crate) use {borrow, html, message, t};

/// A message with no arguments, not yet in any language. It holds its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Message(u16);

impl Message {
    /// Its text in the current language.
    #[inline(never)]
    pub fn text(self) -> &'static str {
        Language::current().pattern(self.0.into())
    }

    /// The same, escaped.
    pub(crate) fn html(self) -> String {
        escaped(self.text())
    }

    #[inline(never)]
    fn fill(self, arguments: &[&dyn Argument], is_html: bool) -> String {
        fill(self.text(), arguments, is_html)
    }
}

impl Language {
    /// For `lang` and `hreflang`: `pt-BR`.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn tag(self) -> &'static str {
        self.scope(|| t!(language_tag))
    }
}
