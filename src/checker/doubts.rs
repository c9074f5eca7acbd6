//! Lines that were skipped, but may have been moves. It is better to refuse a list than to blame a
//! right move for the want of one that was not read.

use std::collections::BTreeSet;

use super::reader::{Kind, ReadCause, ReadError, SkippedLine};
use super::split::Part;
use crate::words::shortened;

/// A move that was not read makes the list go wrong within this many moves.
const REACH: usize = 3;

/// The error for a text that has words but no moves. A lone count or two is allowed, since a
/// program prints that for zero disks.
pub(super) fn no_moves(skipped: &[SkippedLine<'_>]) -> Option<ReadError> {
    let is_empty = skipped.len() <= 2 && skipped.iter().all(|line| line.kind == Kind::Count);
    let likeliest = skipped
        .iter()
        .find(|line| !matches!(line.kind, Kind::Heading | Kind::Words | Kind::Narration));
    match likeliest.filter(|_| !is_empty) {
        Some(line) => Some(refusal(line)),
        None => (skipped.first().filter(|_| !is_empty))
            .map(|line| ReadCause::NoMoves(shortened(line.text)).on(line.line)),
    }
}

/// The error for a skipped line that looks like the moves around it, unless nearly every move has
/// one, which makes them comments.
pub(super) fn misshapen(skipped: &[SkippedLine<'_>], part: &Part) -> Option<ReadError> {
    let moves = &part.moves;
    let places = places(skipped, part, |line| line.is_like_a_move);
    let is_commentary = moves.len() >= 3 && places + 1 >= moves.len();
    let is_among = |line: &&SkippedLine<'_>| match line.moves_before {
        at if at == moves.start => line.touches_next,
        at if at == moves.end => line.touches_last && !part.ending.is_early(),
        at => moves.contains(&at),
    };
    // Two pictures in a row are a move that was drawn and not written.
    let has_pictures = self::places(skipped, part, |line| line.kind == Kind::Picture) > 0;
    let is_move = |line: &&SkippedLine<'_>| match line.kind {
        Kind::SecondPicture => line.moves_before == moves.end && !has_pictures,
        _ => line.is_like_a_move && !is_commentary,
    };
    skipped.iter().filter(is_move).find(is_among).map(refusal)
}

/// For a list that is not perfect: the error for a comment that looks like a move, as it may be
/// one.
pub(super) fn commentary(skipped: &[SkippedLine<'_>], part: &Part) -> Option<ReadError> {
    skipped
        .iter()
        .find(|line| part.encloses(line) && line.is_like_a_move)
        .map(refusal)
}

/// For a list that is not solved: the error for a skipped line that may be the missing move. It
/// must come just before one of the `blamed` indexes, and be of a kind that is rare in the list.
pub(super) fn before_blame(
    skipped: &[SkippedLine<'_>],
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
        places(skipped, part, |line| line.kind == Kind::Route) < (moves.len() / 4).max(3);
    let is_narrated = (skipped.iter())
        .any(|line| line.kind == Kind::Narration && line.moves_before == moves.start);
    let others_are_rare = places(skipped, part, |line| is_other(line.kind)) < 2;
    let is_doubtful = |line: &&SkippedLine<'_>| {
        let (at, is_route) = (
            line.moves_before,
            line.kind == Kind::Route && routes_are_rare,
        );
        let is_near = blamed
            .iter()
            .any(|blamed| (at..at + REACH).contains(blamed));
        match line.kind {
            _ if at == moves.start => is_route && line.touches_next && blamed.contains(&at),
            _ if part.ending.is_early() && at == moves.end => false,
            Kind::Narration if is_narrated => false,
            Kind::SecondPicture => is_near && others_are_rare,
            _ if at == moves.end => is_route && line.touches_last && blamed.contains(&at),
            kind => is_near && (is_route || is_other(kind) && others_are_rare),
        }
    };
    skipped
        .iter()
        .filter(|line| part.reaches(line))
        .find(is_doubtful)
        .map(refusal)
}

/// How many of the places between two moves have such a skipped line.
fn places(
    skipped: &[SkippedLine<'_>],
    part: &Part,
    is_wanted: impl Fn(&SkippedLine<'_>) -> bool,
) -> usize {
    let places = skipped
        .iter()
        .filter(|line| part.encloses(line) && is_wanted(line))
        .map(|line| line.moves_before);
    places.collect::<BTreeSet<_>>().len()
}

fn refusal(line: &SkippedLine<'_>) -> ReadError {
    ReadCause::NotAMove(shortened(line.text)).on(line.line)
}
