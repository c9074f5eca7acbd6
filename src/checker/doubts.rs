//! Lines that were skipped, but may have been moves. It is better to refuse a list than to blame a
//! right move for the want of one that was not read.

use std::collections::BTreeSet;

use super::reader::{
    Heading, Kind, MoveList, Name, ReadCause, ReadError, SkippedLine, counter, lines, open_alike,
};
use super::split::{Ending, MIN_MOVES, Part};
use crate::puzzle::Disk;
use crate::words::shortened;

/// A move that was not read makes the list go wrong within this many moves.
const REACH: usize = 3;
const MAX_PROSE_LINES: usize = 200;
/// A line of fewer words than this, above a list, may name the towers or count the disks.
const MIN_SENTENCE_WORDS: usize = 5;

/// The error for a program whose few moves are in its strings, or whose list has code all round it.
pub(super) fn source_code(skipped: &[SkippedLine<'_>], part: &Part<'_>) -> Option<ReadError> {
    let mut code = skipped.iter().filter(|line| line.kind == Kind::Code);
    let first = code
        .next()
        .filter(|_| !matches!(part.ending, Ending::Crash(_)))?;
    let is_after =
        |line: &SkippedLine<'_>| line.moves_before == part.moves.end && line.touches_last;
    let is_enclosed = first.moves_before <= part.moves.start && code.any(is_after);
    (part.moves.len() < MIN_MOVES || is_enclosed).then(|| ReadCause::SourceCode.on(first.line))
}

/// The error for a move or two among prose, or an unsolved list that has more stages than moves.
pub(super) fn plan(
    skipped: &[SkippedLine<'_>],
    part: &Part<'_>,
    has_disks: bool,
    is_solved: bool,
) -> Option<ReadError> {
    let (moves, stages) = (
        part.moves.len(),
        skipped.iter().filter(|line| line.is_stage()).count(),
    );
    let prose = skipped
        .iter()
        .filter(|line| line.kind.may_be_a_move())
        .count();
    let is_plan = match moves < MIN_MOVES && !has_disks {
        true => stages > 0 || prose >= MIN_MOVES && is_solved,
        false => stages >= moves.max(2) && !is_solved,
    };
    let line = skipped
        .iter()
        .find(|line| line.is_stage())
        .map_or(part.first.line, |it| it.line);
    (is_plan && !matches!(part.ending, Ending::Crash(_))).then(|| ReadCause::Plan.on(line))
}

/// For a list that seems to solve a puzzle of its own choosing: the error if it is one move among
/// words, or is in a text that speaks only of more `disks`.
pub(super) fn excerpt(list: &MoveList<'_>, part: &Part<'_>, disks: Disk) -> Option<ReadError> {
    // `From X to Y` shows how to write a move.
    let is_named = |name: &Name| matches!(name.code, Some(b'A'..=b'H' | b'0'..=b'8'));
    let is_bare =
        list.names.iter().all(is_named) && list.skipped.iter().all(|it| it.kind == Kind::Picture);
    if part.moves.len() == 1 && !is_bare {
        return Some(ReadCause::MayBePart.on(part.first.line));
    }
    let skipped = list.skipped.iter().map(|it| it.text).take(MAX_PROSE_LINES);
    let spoken =
        (lines(list.answer).take(MAX_PROSE_LINES).chain(skipped)).filter_map(Heading::disks_in);
    // A line that is numbered 31 is the last of five disks.
    let numbered = list
        .breaks
        .iter()
        .filter_map(|at| Heading::disks_for(counter(at.text)?));
    let spoken = spoken.chain(numbered.filter(|&count| count > disks.into()));
    let (larger, others): (Vec<u64>, Vec<u64>) = spoken.partition(|&count| count > disks.into());
    (!larger.is_empty() && !others.contains(&disks.into()))
        .then(|| ReadCause::MayBePart.on(part.first.line))
}

/// For a move that would be blamed: the error if it stands apart in other words, as a remark does.
pub(super) fn remark(list: &MoveList<'_>, part: &Part<'_>, index: usize) -> Option<ReadError> {
    let odd = |index| {
        (list.breaks.iter()).find(|at| at.index == part.moves.start + index && at.is_unlike)
    };
    let at = odd(index).filter(|at| index > 0 && at.has_prose && odd(index + 1).is_some())?;
    Some(ReadCause::NotAMove(shortened(at.text)).on(at.line))
}

/// The error for a text that has words but no moves. A lone count or two is allowed, since a
/// program prints that for zero disks.
pub(super) fn no_moves(skipped: &[SkippedLine<'_>]) -> Option<ReadError> {
    let is_empty = skipped.len() <= 2 && skipped.iter().all(|line| line.kind == Kind::Count);
    let likeliest = skipped.iter().find(|line| {
        !matches!(
            line.kind,
            Kind::Heading | Kind::Words | Kind::Narration | Kind::More
        )
    });
    match likeliest.filter(|_| !is_empty) {
        Some(line) => Some(refusal(line)),
        None => (skipped.first().filter(|_| !is_empty))
            .map(|line| ReadCause::NoMoves(shortened(line.text)).on(line.line)),
    }
}

/// The error for a skipped line that looks like the moves around it, unless nearly every move has
/// one, which makes them comments.
pub(super) fn misshapen(skipped: &[SkippedLine<'_>], part: &Part<'_>) -> Option<ReadError> {
    let moves = &part.moves;
    let places = places(skipped, part, |line| line.is_like_a_move);
    let is_commentary = moves.len() >= 3 && places + 1 >= moves.len();
    let words = |text: &str| text.split_whitespace().count();
    let is_among = |line: &&SkippedLine<'_>| match line.moves_before {
        at if at == moves.start => {
            line.touches_next
                && open_alike(line.text, part.first.text)
                && words(line.text) >= words(part.first.text).clamp(4, MIN_SENTENCE_WORDS)
        }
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
pub(super) fn commentary(skipped: &[SkippedLine<'_>], part: &Part<'_>) -> Option<ReadError> {
    skipped
        .iter()
        .find(|line| part.encloses(line) && line.is_like_a_move)
        .map(refusal)
}

/// For a list that is not solved: the error for a skipped line that may be the missing move. It
/// must come just before one of the `blamed` indexes, and be of a kind that is rare in the list.
pub(super) fn before_blame(
    skipped: &[SkippedLine<'_>],
    part: &Part<'_>,
    blamed: &[usize],
) -> Option<ReadError> {
    let moves = &part.moves;
    let is_other = |kind| {
        matches!(
            kind,
            Kind::Values | Kind::Narration | Kind::Picture | Kind::Count | Kind::More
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
            _ if at == moves.start => {
                (is_route && blamed.contains(&at) || line.is_like_a_move && is_near)
                    && line.touches_next
            }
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
    part: &Part<'_>,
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
