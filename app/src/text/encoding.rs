//! The compiled form of a catalogue. The `catalogue` crate, which writes it, shares this file.
//!
//! A catalogue is its language's code and then each message's pattern, in the order of their
//! numbers. A pattern is text, with these control characters in it.

/// The character before each message's pattern.
pub const NEXT_MESSAGE: char = '\u{1}';
/// The next character names an argument: `a` is the first.
pub const ARGUMENT: char = '\u{2}';
/// An argument's name follows, and then the variants. The last has a blank key, and is the default.
pub const SELECT: char = '\u{3}';
/// The character between a variant's key and its pattern.
pub const END_OF_KEY: char = '\u{4}';
pub const NEXT_VARIANT: char = '\u{5}';
pub const END_OF_SELECT: char = '\u{6}';
