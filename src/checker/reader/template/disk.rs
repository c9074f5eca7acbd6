//! Which number in a template, if any, is the disk.

use std::collections::BTreeMap;

use super::Found;
use crate::checker::reader::lexer::{Token, is_unspaced};
use crate::checker::reader::shape::{Piece, Shape};
use crate::checker::reader::words::{Size, Word};

/// How far after the towers a move's disk can be.
const MAX_TAIL: usize = 5;

/// Where a number stands: after how many of the towers, and after what.
pub(super) type Slot<'a> = (usize, Option<Shape<'a>>);

pub(super) struct Number<'a> {
    pub value: u64,
    pub slot: Slot<'a>,
    /// The word for a disk is beside it.
    pub is_named: bool,
}

/// The numbers of a move, the nearest to its start last. What follows the towers may belong to the
/// next move, unless this one `is_alone` on its line.
pub(super) fn numbers<'a>(
    pieces: &[Piece<'a>],
    found: Found,
    is_alone: bool,
) -> impl Iterator<Item = Number<'a>> {
    let end = pieces
        .len()
        .min(found.second + 1 + MAX_TAIL * usize::from(is_alone));
    let places = (found.start..found.second)
        .rev()
        .chain(found.second + 1..end);
    places
        .filter(move |&at| at != found.first)
        .filter_map(move |at| {
            let before = &pieces[found.start..at];
            let zone = [found.first, found.second]
                .iter()
                .filter(|&&tower| tower < at)
                .count();
            Some(Number {
                value: pieces[at].number()?,
                slot: (zone, before.iter().rev().find_map(|piece| piece.shape())),
                is_named: is_named(pieces, at),
            })
        })
}

/// Whether the number `at` is beside the word for a disk, and is that disk's.
pub(super) fn is_named(pieces: &[Piece<'_>], at: usize) -> bool {
    // `1 号圆盘` is "number 1 disk".
    let is_numbered = |noun: &Piece<'_>| noun.is(Word::Disk) && noun.text.starts_with(['号', '號']);
    if pieces.get(at + 1).is_some_and(is_numbered) {
        return true;
    }
    let is_mark = |piece: &&Piece<'_>| {
        piece.shape().is_none() || matches!(piece.text, "#" | "." | "(" | "[" | "=")
    };
    let mut before = pieces[..at].iter().rev().take(6).skip_while(is_mark);
    let Some(noun) = before
        .next()
        .filter(|noun| noun.is(Word::Disk) && noun.text.len() > 1)
    else {
        return false;
    };
    // In Chinese and Korean the disk's number comes first, and a tower's may come after.
    let is_counted =
        noun.text.starts_with(is_unspaced) && before.take(2).any(|piece| piece.number().is_some());
    let next = pieces.get(at + 1).and_then(|piece| piece.shape());
    !is_counted && !matches!(next, Some(Shape::FromAfter | Shape::ToAfter))
}

/// The slots whose numbers behave as disks do: one of them comes up about every other move, but
/// seldom twice running. A counter never repeats, and a quantity always does.
pub(super) fn slots<'a>(numbers: impl Iterator<Item = Number<'a>>) -> Vec<Slot<'a>> {
    let mut values = BTreeMap::<Slot<'a>, Vec<u64>>::new();
    numbers.for_each(|number| values.entry(number.slot).or_default().push(number.value));
    let is_disks = |values: &[u64]| {
        let count = |wanted: u64| values.iter().filter(|&&value| value == wanted).count();
        let most = values
            .iter()
            .take(8)
            .map(|&value| count(value))
            .max()
            .unwrap_or(0);
        let twice_running = values.windows(2).filter(|two| two[0] == two[1]).count();
        most >= 2 && 3 * most >= values.len() && 3 * twice_running < values.len()
    };
    values.retain(|_, values| is_disks(values));
    values.into_keys().collect()
}

/// "the third disk" gives a number, and "the largest disk" a size.
pub(super) fn in_words(before: &[Piece<'_>]) -> (Option<u64>, Option<Size>) {
    let size = before
        .iter()
        .rev()
        .take(6)
        .find_map(|piece| match piece.token {
            Token::Word(Word::Size(size)) => Some(size),
            _ => None,
        });
    let rank = before
        .windows(2)
        .rev()
        .take(6)
        .find_map(|two| match (two[0].token, two[1].token) {
            (
                Token::Word(Word::Ordinal(rank)),
                Token::Word(Word::Disk | Word::Size(_)) | Token::Dash,
            ) => Some(rank),
            (_, Token::Word(Word::Disk)) if two[0].text.eq_ignore_ascii_case("first") => Some(1),
            (Token::Word(Word::Disk), Token::Word(Word::Count(number))) => Some(number),
            _ => None,
        });
    match (rank, size) {
        (Some(rank), Some(size)) => (None, Some(size.ranked(rank))),
        _ => (rank.map(u64::from), size),
    }
}
