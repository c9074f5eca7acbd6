//! Remembers the lines that have been read. A program prints the same few over and over, apart
//! from the move's number, so a long list is read at about the speed that its bytes can be
//! compared.

use super::list::Entry;

const SLOTS: usize = 1 << 12;
/// A line is in its own slot, or one of the next few.
const PROBES: usize = 4;
/// A number of this many digits is no disk and no tower, so it cannot change a move.
const COUNTER_DIGITS: usize = 4;
const MAX_LINE_BYTES: usize = 200;

/// A line with its end, less its first number if that is a long one.
#[derive(Clone, Copy)]
struct Key<'a> {
    /// None if no number was left out.
    before: Option<&'a [u8]>,
    after: &'a [u8],
}

#[derive(Default)]
pub(super) struct Repeats<'a>(Vec<Option<(Key<'a>, Entry)>>);

impl<'a> Repeats<'a> {
    /// Says that the line which `text` starts with is the one move `entry`.
    pub fn insert(&mut self, text: &'a str, entry: Entry) {
        self.0.resize(SLOTS + PROBES, None);
        if let Some((key, slot, _)) = first_line(text.as_bytes()) {
            let free = (slot..slot + PROBES)
                .find(|&slot| self.0[slot].is_none_or(|(known, _)| known.is(key)));
            self.0[free.unwrap_or(slot)] = Some((key, entry));
        }
    }

    /// The move on the line that `text` starts with, and that line's length, if it is a known one.
    #[inline]
    pub fn get(&self, text: &[u8]) -> Option<(Entry, usize)> {
        let (key, slot, length) = first_line(text)?;
        let mut known = self
            .0
            .get(slot..slot + PROBES)?
            .iter()
            .map_while(Option::as_ref);
        known
            .find(|(known, _)| known.is(key))
            .map(|&(_, entry)| (entry, length))
    }
}

impl Key<'_> {
    #[inline]
    fn is(self, other: Key<'_>) -> bool {
        let before = match (self.before, other.before) {
            (Some(ours), Some(theirs)) => is_same(ours, theirs),
            (ours, theirs) => ours.is_none() && theirs.is_none(),
        };
        before && is_same(self.after, other.after)
    }
}

/// For a few bytes, this is quicker than the call that `==` makes.
#[inline]
fn is_same(one: &[u8], other: &[u8]) -> bool {
    match one.len() {
        length if length != other.len() => false,
        ..=8 => one.iter().zip(other).all(|(a, b)| a == b),
        _ => one == other,
    }
}

/// Its key, its slot and its length.
#[inline]
fn first_line(text: &[u8]) -> Option<(Key<'_>, usize, usize)> {
    let text = &text[..text.len().min(MAX_LINE_BYTES)];
    let (mut hash, mut counter, mut at) = (0_u32, None, 0);
    loop {
        let byte = *text.get(at)?;
        if byte.is_ascii_digit() && counter.is_none() {
            let digits = text[at..]
                .iter()
                .take_while(|byte| byte.is_ascii_digit())
                .count();
            let skipped = if digits >= COUNTER_DIGITS && byte != b'0' {
                digits
            } else {
                0
            };
            counter = Some((at, at + skipped));
            at += skipped;
            continue;
        }
        hash = hash.rotate_left(7) ^ u32::from(byte);
        at += 1;
        if byte == b'\n' {
            let (before, after) = match counter {
                Some((start, end)) if start < end => (Some(&text[..start]), &text[end..at]),
                _ => (None, &text[..at]),
            };
            let key = Key { before, after };
            let slot = hash.wrapping_mul(0x9e37_79b9) >> (32 - SLOTS.ilog2());
            return Some((key, slot as usize, at));
        }
    }
}
