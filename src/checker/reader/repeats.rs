//! Remembers the lines that have been read. A program prints the same few over and over, apart
//! from the move's number, so most lines of a long list are looked up and never parsed.

use std::collections::HashMap;

use foldhash::fast::RandomState;

use super::list::Entry;

/// Bounds the memory that a text of ever different lines can take.
const MAX_LINES: usize = 1 << 10;
const MAX_LINE_BYTES: usize = 200;
/// A number of this many digits is no disk and no tower, so it cannot change a move.
const COUNTER_DIGITS: usize = 4;

/// What comes before and after a line's move counter. A line with no counter is all in the first.
type Key<'a> = (&'a [u8], &'a [u8]);

#[derive(Default)]
pub(super) struct Repeats<'a>(HashMap<Key<'a>, Entry, RandomState>);

impl<'a> Repeats<'a> {
    /// Records that the first line of `text` is the one move `entry`.
    pub fn insert(&mut self, text: &'a str, entry: Entry) {
        if self.0.len() == MAX_LINES {
            self.0.clear();
        }
        if let Some(line) = first_line(text.as_bytes()) {
            self.0.insert(key(line), entry);
        }
    }

    /// The move on the first line of `text`, and that line's length, if it has been recorded.
    pub fn get(&self, text: &'a [u8]) -> Option<(Entry, usize)> {
        let line = first_line(text)?;
        Some((*self.0.get(&key(line))?, line.len()))
    }
}

/// Includes the line end. None if the line is long, or has no end.
fn first_line(text: &[u8]) -> Option<&[u8]> {
    let end = (text.iter().take(MAX_LINE_BYTES)).position(|&byte| byte == b'\n')?;
    Some(&text[..=end])
}

fn key(line: &[u8]) -> Key<'_> {
    let start = line.iter().position(u8::is_ascii_digit);
    let (before, rest) = line.split_at(start.unwrap_or(line.len()));
    let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
    match digits >= COUNTER_DIGITS && rest[0] != b'0' {
        true => (before, &rest[digits..]),
        false => (line, &[]),
    }
}
