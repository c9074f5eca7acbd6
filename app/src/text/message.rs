//! A message of the catalogue, and how its arguments are filled in.

use std::hint::black_box;
use std::str::Chars;

use super::argument::{Argument, Value};
use super::encoding::{ARGUMENT, END_OF_KEY, END_OF_SELECT, NEXT_VARIANT, SELECT};
use super::language::Language;
use super::numbers::grouped;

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

/// A message with no arguments, not yet in any language. It holds a marker and its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Message(&'static [u8; 4]);

impl Message {
    /// Its text in the current language.
    #[inline(never)]
    pub fn text(self) -> &'static str {
        // The bundler looks for the marker, so the optimiser must not boil it down to the number.
        let [_, _, high, low] = *black_box(self.0);
        Language::current().pattern(u16::from_be_bytes([high, low]).into())
    }

    #[inline(never)]
    fn fill(self, arguments: &[&dyn Argument], is_html: bool) -> String {
        fill(self.text(), arguments, is_html)
    }
}

pub(super) fn fill(pattern: &str, arguments: &[&dyn Argument], is_html: bool) -> String {
    let mut filler = Filler {
        pattern: pattern.chars(),
        arguments,
        is_html,
    };
    filler.piece().0
}

struct Filler<'a> {
    pattern: Chars<'a>,
    arguments: &'a [&'a dyn Argument],
    is_html: bool,
}

impl Filler<'_> {
    /// The text up to the end of a key, a variant or the pattern, and whether more variants follow.
    fn piece(&mut self) -> (String, bool) {
        let mut text = String::new();
        loop {
            match self.pattern.next() {
                Some(ARGUMENT) => text += &self.placeable(),
                Some(SELECT) => text += &self.select(),
                Some(NEXT_VARIANT) => return (text, true),
                Some(END_OF_KEY | END_OF_SELECT) | None => return (text, false),
                Some(character) => text.push(character),
            }
        }
    }

    fn argument(&mut self) -> Value {
        let name = self.pattern.next().unwrap_or('a');
        self.arguments[name as usize - 'a' as usize].value()
    }

    fn placeable(&mut self) -> String {
        match self.argument() {
            Value::Number(digits) => grouped(digits.as_str()),
            Value::Text(text) if self.is_html => escaped(&text),
            Value::Text(text) | Value::Markup(text) => text,
        }
    }

    fn select(&mut self) -> String {
        let (selector, mut chosen) = (self.argument(), None);
        loop {
            let ((key, _), (text, has_more)) = (self.piece(), self.piece());
            if !has_more {
                return chosen.unwrap_or(text);
            } else if chosen.is_none() && selector.matches(&key) {
                chosen = Some(text);
            }
        }
    }
}

fn escaped(text: &str) -> String {
    let mut html = String::new();
    for character in text.chars() {
        match character {
            '&' => html += "&amp;",
            '<' => html += "&lt;",
            '"' => html += "&quot;",
            _ => html.push(character),
        }
    }
    html
}
