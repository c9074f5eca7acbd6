//! Lines that were skipped, but may have been moves. It is better to refuse a list than to blame a
//! right move for the want of one that was not read.

use std::collections::BTreeSet;

use super::split::Part;
use crate::notation::ReadError;
use crate::notation::moves::{Aside, Kind, ReadCause};
use crate::words::shortened;

/// A missing move shows within this many.
const REACH: usize = 3;

/// The refusal of a text that has words but no moves. A count or two is what no disks would print.
pub(super) fn no_moves(asides: &[Aside<'_>]) -> Option<ReadError> {
    let is_empty = asides.len() <= 2 && asides.iter().all(|aside| aside.kind == Kind::Count);
    let likeliest = asides
        .iter()
        .find(|aside| !matches!(aside.kind, Kind::Heading | Kind::Words | Kind::Narration));
    match likeliest.filter(|_| !is_empty) {
        Some(aside) => Some(refusal(aside)),
        None => (asides.first().filter(|_| !is_empty))
            .map(|aside| ReadCause::NoMoves(shortened(aside.text)).on(aside.line)),
    }
}

/// A line among the moves that is shaped like them, unless every move has such a comment.
pub(super) fn misshapen(asides: &[Aside<'_>], part: &Part) -> Option<ReadError> {
    let moves = &part.moves;
    let places = places(asides, part, |aside| aside.is_like_a_move);
    let is_commentary = moves.len() >= 3 && places + 1 >= moves.len();
    let is_among = |aside: &&Aside<'_>| match aside.moves_before {
        at if at == moves.start => aside.touches_next,
        at if at == moves.end => aside.touches_last && !part.ending.is_early(),
        at => moves.contains(&at),
    };
    // Two pictures in a row are a move that was drawn and not written.
    let has_pictures = self::places(asides, part, |aside| aside.kind == Kind::Picture) > 0;
    let is_move = |aside: &&Aside<'_>| match aside.kind {
        Kind::SecondPicture => aside.moves_before == moves.end && !has_pictures,
        _ => aside.is_like_a_move && !is_commentary,
    };
    asides.iter().filter(is_move).find(is_among).map(refusal)
}

/// Comments that are shaped like moves are believed only if the list is perfect without them.
pub(super) fn commentary(asides: &[Aside<'_>], part: &Part) -> Option<ReadError> {
    asides
        .iter()
        .find(|aside| part.encloses(aside) && aside.is_like_a_move)
        .map(refusal)
}

/// For a list that is not solved: a line just before a move that would be `blamed`, which are
/// places in the text's moves. What recurs through a list is not a move.
pub(super) fn before_blame(
    asides: &[Aside<'_>],
    part: &Part,
    blamed: &[usize],
) -> Option<ReadError> {
    let moves = &part.moves;
    let is_other = |kind| {
        matches!(
            kind,
            Kind::Values | Kind::Narration | Kind::Picture | Kind::Count
        )
    };
    let routes_are_rare =
        places(asides, part, |aside| aside.kind == Kind::Route) < (moves.len() / 4).max(3);
    let is_narrated = (asides.iter())
        .any(|aside| aside.kind == Kind::Narration && aside.moves_before == moves.start);
    let others_are_rare = places(asides, part, |aside| is_other(aside.kind)) < 2;
    let is_doubtful = |aside: &&Aside<'_>| {
        let (at, is_route) = (
            aside.moves_before,
            aside.kind == Kind::Route && routes_are_rare,
        );
        let is_near = blamed
            .iter()
            .any(|blamed| (at..at + REACH).contains(blamed));
        match aside.kind {
            _ if at == moves.start => is_route && aside.touches_next && blamed.contains(&at),
            _ if part.ending.is_early() && at == moves.end => false,
            Kind::Narration if is_narrated => false,
            Kind::SecondPicture => is_near && others_are_rare,
            _ if at == moves.end => is_route && aside.touches_last && blamed.contains(&at),
            kind => is_near && (is_route || is_other(kind) && others_are_rare),
        }
    };
    asides
        .iter()
        .filter(|aside| part.reaches(aside))
        .find(is_doubtful)
        .map(refusal)
}

/// How many of the places between two moves have such an aside.
fn places(asides: &[Aside<'_>], part: &Part, is_wanted: impl Fn(&Aside<'_>) -> bool) -> usize {
    let places = asides
        .iter()
        .filter(|aside| part.encloses(aside) && is_wanted(aside))
        .map(|aside| aside.moves_before);
    places.collect::<BTreeSet<_>>().len()
}

fn refusal(aside: &Aside<'_>) -> ReadError {
    ReadCause::NotAMove(shortened(aside.text)).on(aside.line)
}
