//! Reads a program's output by its shape, whatever its language.
//!
//! A program prints one sentence over and over. Two of its words take the same few values, and
//! never the same one together: those are the towers. The words between them are its *link*, and
//! those just before them its *head*. A number that keeps coming back is the disk.

mod disk;
mod learn;

use super::grammar::Written;
use super::lexer::{Cursor, Token};
use super::line::{Line, Rest};
use super::list::MoveList;
use super::name::Name;
use super::prose;
use super::shape::{self, Piece, Shape};
use super::words::Word;
use disk::Slot;

/// The most pieces between the two towers.
const MAX_LINK: usize = 9;
const HEAD_WORDS: usize = 4;
/// A long line is read this many pieces at a time.
const CHUNK: usize = 2000;

/// The two towers of a move are always of one class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Class {
    Number,
    Letter,
    Word,
}

/// The words before a move's first tower, nearest first. None marks the start of the line.
type Head<'a> = [Option<Shape<'a>>; HEAD_WORDS];

/// One wording. A program may have another for its base case.
#[derive(Clone, Debug)]
struct Wording<'a> {
    class: Class,
    link: Vec<Shape<'a>>,
    heads: Vec<Head<'a>>,
    direction: Direction,
    ends_with_colon: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Direction {
    Forward,
    /// The destination comes first.
    Backward,
    /// No word says, so the start is taken to come first.
    Unmarked,
}

#[derive(Clone, Debug)]
pub(super) struct Template<'a> {
    names: Vec<Name>,
    wordings: Vec<Wording<'a>>,
    disk_slots: Vec<Slot<'a>>,
}

/// A move in a line, as places in its pieces.
#[derive(Clone, Copy, Debug)]
struct Found {
    /// Just after the move before it.
    start: usize,
    first: usize,
    second: usize,
    direction: Direction,
}

impl<'a> Template<'a> {
    /// Adds the line's moves to `list`. None if it has none.
    pub fn read(&self, mut cursor: Cursor<'a>, list: &mut MoveList<'_>) -> Option<Line<'a>> {
        let (mut line, first_move) = (Line::MOVES, list.len());
        loop {
            let pieces: Vec<_> = shape::pieces(cursor).take(CHUNK).collect();
            let mut all = self.find(&pieces);
            // The last move of a chunk may be only a part of one.
            let has_more = pieces.len() == CHUNK && all.len() > 1;
            all.truncate(all.len() - usize::from(has_more));
            for &found in &all {
                let before = &pieces[found.start..found.first];
                if list.len() > first_move {
                    self.look_between(before, list.len(), &mut line);
                }
                let written = self.disk(&pieces, found, all.len() == 1);
                let [first, second] = [found.first, found.second].map(|at| pieces[at]);
                let (one, other) = (list.place_of(first.name()), list.place_of(second.name()));
                let route = if found.direction == Direction::Backward {
                    (other, one)
                } else {
                    (one, other)
                };
                let start = before
                    .iter()
                    .rev()
                    .take(HEAD_WORDS)
                    .rfind(|piece| !piece.is_punctuation());
                let bytes = start.unwrap_or(&first).start..second.start + second.text.len();
                list.push_route(route, written, cursor.lines, bytes);
                list.is_unmarked |= found.direction == Direction::Unmarked;
            }
            match all.last().filter(|_| has_more) {
                Some(found) => (0..=found.second).for_each(|_| cursor.bump()),
                None => return (list.len() > first_move).then_some(line),
            }
        }
    }

    /// Between two moves of a line, dots are a gap, and a tower may be a move that was missed.
    fn look_between(&self, pieces: &[Piece<'a>], index: usize, line: &mut Line<'a>) {
        if pieces.iter().any(|piece| piece.token == Token::Ellipsis) {
            line.gap = line.gap.or(Some(index));
        }
        let is_stray = |piece: &&Piece<'a>| {
            piece.number().is_none() && piece.text != "a" && self.knows(**piece)
        };
        if let Some(piece) = pieces.iter().find(is_stray) {
            line.rest = Rest::Broken(piece.text);
        }
    }

    fn knows(&self, piece: Piece<'_>) -> bool {
        self.names.contains(&piece.name())
    }

    /// The moves among `pieces`, in order.
    fn find(&self, pieces: &[Piece<'a>]) -> Vec<Found> {
        let (mut all, mut first) = (Vec::<Found>::new(), 0);
        while first < pieces.len() {
            let start = all.last().map_or(0, |found| found.second + 1);
            let found = (self.wordings.iter())
                .find_map(|wording| self.find_at(wording, pieces, start, first));
            first = found.map_or(first, |found| found.second) + 1;
            all.extend(found);
        }
        all
    }

    fn find_at(
        &self,
        wording: &Wording<'a>,
        pieces: &[Piece<'a>],
        start: usize,
        first: usize,
    ) -> Option<Found> {
        (class(pieces, first) == Some(wording.class)).then_some(())?;
        let is_linked = |&second: &usize| {
            class(pieces, second) == Some(wording.class)
                && link(&pieces[first + 1..second]) == wording.link
        };
        let seconds = (first + 1..pieces.len())
            .take(MAX_LINK + 1)
            .filter(is_linked);
        let second = seconds.min_by_key(|&second| !self.knows(pieces[second]))?;
        let known = [first, second]
            .iter()
            .filter(|&&at| self.knows(pieces[at]))
            .count();
        let before = &pieces[start..first];
        // Typed input is not in a program's output, so the first move may share a line with its
        // prompt.
        let prompt = before
            .iter()
            .rposition(|piece| piece.token == Token::Colon || piece.text == "?");
        let after_prompt = prompt
            .filter(|&at| prose::is_a_prompt(&before[..at]))
            .map(|at| &before[at + 1..]);
        let fits = |before: &[Piece<'a>]| match wording.heads.contains(&head(before)) {
            // If only one tower is known, keep the move, so that the checker can report the other.
            true => known == 2 || known == 1 && wording.class != Class::Word,
            false => known == 2 && wording.is_near(before),
        };
        let is_heading = !wording.ends_with_colon
            && second + 3 >= pieces.len()
            && prose::ends_with_colon(pieces);
        let direction = wording.direction;
        (!is_heading && (fits(before) || after_prompt.is_some_and(fits))).then_some(Found {
            start,
            first,
            second,
            direction,
        })
    }

    /// The disk that a move names, as a [`Written`] with no towers.
    fn disk(&self, pieces: &[Piece<'a>], found: Found, is_alone: bool) -> Written {
        let mut numbers = disk::numbers(pieces, found, is_alone);
        let number =
            numbers.find(|number| number.is_named || self.disk_slots.contains(&number.slot));
        let (ordinal, size) = disk::in_words(
            &[
                &pieces[found.start..found.first],
                &pieces[found.first + 1..found.second],
            ]
            .concat(),
        );
        Written {
            disk: number.map(|number| number.value).or(ordinal),
            size,
            ..Written::default()
        }
    }
}

impl<'a> Wording<'a> {
    /// Whether a head that was not seen twice is a move's all the same: it has one word of its own,
    /// such as "3rd", or it speaks of one disk.
    fn is_near(&self, before: &[Piece<'a>]) -> bool {
        let (ours, words) = (head(before), last_words(before));
        let differs_once = |theirs: &Head<'a>| {
            let differences = ours
                .iter()
                .zip(theirs)
                .filter(|(ours, theirs)| ours != theirs);
            let is_wordy = theirs.iter().flatten().count() >= HEAD_WORDS - 1;
            let kinds: Vec<_> = differences.collect();
            matches!(kinds[..], [(Some(Shape::Text(_)), Some(Shape::Text(_)))])
                || is_wordy && kinds.len() == 1
        };
        let is_one_disk = self.direction != Direction::Unmarked
            && words.windows(2).any(|two| {
                two[0].is(Word::Disk) && two[1].number().is_some()
                    || two[0].is(Word::Disk) && matches!(two[1].token, Token::Word(Word::Size(_)))
            });
        let is_task =
            prose::is_about_several(words) || before.iter().any(|piece| piece.is(Word::Title));
        !is_task && (is_one_disk || self.heads.iter().any(differs_once))
    }
}

/// None if the piece cannot be a tower.
fn class(pieces: &[Piece<'_>], at: usize) -> Option<Class> {
    let Piece { token, text, .. } = pieces[at];
    let is_among_capitals = || {
        let mut near = pieces
            .iter()
            .skip(at.saturating_sub(MAX_LINK))
            .take(2 * MAX_LINK);
        near.any(|piece| {
            matches!(piece.token, Token::Letter(_)) && piece.text.starts_with(char::is_uppercase)
        })
    };
    let is_direction = matches!(
        token,
        Token::Word(Word::From | Word::To | Word::FromAfter | Word::ToAfter)
    );
    match token {
        Token::Number(_) => (!disk::is_named(pieces, at)).then_some(Class::Number),
        // Among capital towers, these are words of Spanish or Portuguese, and `I` is no word.
        _ if matches!(text, "a" | "e" | "o" | "y") && is_among_capitals() => None,
        _ if text == "I" && is_among_capitals() => Some(Class::Letter),
        _ if text == "a" || matches!(token, Token::Letter(_)) => Some(Class::Letter),
        // In Russian, a capital В is a tower and a small one is "to".
        _ if is_direction && !text.starts_with(char::is_uppercase) => None,
        Token::Word(Word::Filler) if text.len() <= 3 && text != "I" => None,
        _ if !text.starts_with(char::is_alphabetic) => None,
        _ if !text.is_ascii() && text.len() == 2 => Some(Class::Letter),
        _ => Some(Class::Word),
    }
}

fn link<'a>(between: &[Piece<'a>]) -> Vec<Shape<'a>> {
    let mut shapes: Vec<_> = between.iter().filter_map(|piece| piece.shape()).collect();
    shapes.dedup();
    shapes
}

/// The pieces that make up the head, and the punctuation among them.
fn last_words<'p, 'a>(before: &'p [Piece<'a>]) -> &'p [Piece<'a>] {
    let words = before
        .iter()
        .enumerate()
        .rev()
        .filter(|(_, piece)| !piece.is_punctuation() && piece.shape().is_some());
    &before[words
        .take(HEAD_WORDS)
        .last()
        .map_or(before.len(), |(at, _)| at)..]
}

fn head<'a>(before: &[Piece<'a>]) -> Head<'a> {
    let mut words = shape::outline(last_words(before)).into_iter().rev();
    [(); HEAD_WORDS].map(|()| words.next())
}
