//! Everything that a visitor reads, in their language. The words are in `app/locales`.

mod argument;
#[allow(dead_code, reason = "the `catalogue` crate uses the rest")]
mod encoding;
mod language;
mod lists;
mod message;
mod moves;
mod numbers;
mod puzzle_errors;
mod review;
mod stacks;
#[cfg(test)]
mod tests;
mod typed;

pub use argument::{Argument, Markup, Numeral};
pub use hanoi::words::{counted, listed, smallest};
pub use language::{Language, href};
pub use lists::{and_list, comma_list, or_list, quoted, sentences};
pub use message::Message;
pub(crate) use message::{borrow, html, keys, message, t};
pub use moves::{explained, extra_rule, reason, reason_with};
pub use numbers::{clock, date, grouped};
pub use puzzle_errors::*;
pub use review::*;
pub use stacks::{each_stack, stacks};
pub(crate) use typed::numeral;

/// A fact from the `hanoi` crate, whose own `Display` is always English.
pub trait InWords {
    /// Whole sentences, in the current language.
    fn in_words(&self) -> String;
}
