//! What the words above a list say its puzzle is.

use super::lexer::{Token, is_unspaced};
use super::name::Name;
use super::prose;
use super::shape::{self, Piece, Shape};
use super::words::{ROLES, Word};

/// Words that pick out some of the disks, or that list names.
const NOT_THE_TASK: &str =
    "top upper remaining other smaller rest first last numbered labeled labelled sizes";

/// Words that put a line in a story. With a route, it is then about one stage of the solution.
const SEQUENCE: &str = "first second then next now finally last half step stage phase example if \
    primero luego después primeiro depois";
/// A heading has no more words than this that say nothing of a puzzle, and a sentence only one.
const MAX_OTHER_WORDS: usize = 5;

/// What one line states.
#[derive(Clone, Debug)]
pub(crate) struct Heading {
    pub line: usize,
    pub disks: Option<u64>,
    pub start: Option<Name>,
    pub goal: Option<Name>,
}

impl Heading {
    /// None unless the line states a puzzle, and does nothing else.
    pub fn read(line: usize, text: &str) -> Option<Self> {
        let mut pieces = shape::pieces_of(text);
        pieces.retain(|piece| !matches!(piece.token, Token::Separator(_)));
        let is_word = |piece: &Piece<'_>| piece.text.starts_with(char::is_alphabetic);
        let is_stop = |piece: &Piece<'_>| matches!(piece.text, "." | "!" | "。" | "！");
        let is_sentence = pieces.last().is_some_and(is_stop);
        let others = pieces.iter().filter(|piece| piece.is(Word::Other));
        // Chinese has no spaces, and about two characters to a word.
        let others: usize = others
            .map(|it| {
                if it.text.starts_with(is_unspaced) {
                    it.text.len().div_ceil(9)
                } else {
                    1
                }
            })
            .sum();
        let is_prose = others > if is_sentence { 1 } else { MAX_OTHER_WORDS }
            || pieces.windows(3).any(|it| {
                is_word(&it[0])
                    && is_stop(&it[1])
                    && is_word(&it[2])
                    && it[0].text.len() > 3
                    && !matches!(it[2].token, Token::Word(Word::Place(_)))
            });
        let is_in_story =
            pieces.iter().any(|piece| is_among(SEQUENCE, piece)) || text.contains(['先', '再']);
        // Words such as "largest" begin a description of some disks, so the rest of the line is
        // ignored.
        let is_partial = |piece: &Piece<'_>| {
            matches!(piece.token, Token::Word(Word::Size(_))) || is_among(NOT_THE_TASK, piece)
        };
        let is_stage = pieces.iter().any(|piece| piece.shape() == Some(Shape::To))
            && pieces.windows(2).take(4).any(|two| {
                two[0].number().is_some()
                    && matches!(two[1].token, Token::Dot | Token::Close | Token::Colon)
            });
        pieces.truncate(pieces.iter().position(is_partial).unwrap_or(pieces.len()));
        // A line with two destinations describes the steps, not the puzzle.
        let is_sent = |at: &usize| {
            pieces[*at].shape() == Some(Shape::To) && tower(&pieces[at + 1..]).is_some()
        };
        let is_stage = is_stage || (0..pieces.len()).filter(is_sent).count() > 1;
        let disks = counted_disks(&pieces).or_else(|| answer(&pieces));
        let is_whole = disks.is_some()
            || pieces
                .iter()
                .any(|piece| piece.is(Word::All) || piece.is(Word::Title));
        let end = |role, before, after| {
            labelled(&pieces, role).or_else(|| marked(&pieces, before, after).filter(|_| is_whole))
        };
        let start = end(ROLES[0], Shape::From, Shape::FromAfter);
        let goal = end(ROLES[2], Shape::To, Shape::ToAfter);
        let has_route = start.is_some() || goal.is_some();
        let is_stage = is_stage || is_in_story && (has_route || is_sentence);
        (!is_prose && !is_stage && (disks.is_some() || has_route)).then_some(Self {
            line,
            disks,
            start,
            goal,
        })
    }

    /// The number of disks that a line speaks of, even in prose, or by counting their moves.
    pub fn disks_in(text: &str) -> Option<u64> {
        let pieces = shape::pieces_of(text);
        let has_moves = pieces
            .iter()
            .any(|it| it.is(Word::Moves) || it.is(Word::Total));
        let most = pieces.iter().filter_map(|piece| piece.number()).max();
        counted_disks(&pieces).or_else(|| Self::disks_for(most.filter(|_| has_moves)?))
    }

    /// The number of disks whose solution has so many `moves`.
    pub fn disks_for(moves: u64) -> Option<u64> {
        (moves > 1 && moves.checked_add(1)?.is_power_of_two())
            .then(|| moves.ilog2() + 1)
            .map(u64::from)
    }

    /// Whether `text` calls a list of this `length` the first moves of a longer one, or the last.
    pub fn part_named(text: &str, length: usize) -> Option<End> {
        let pieces = shape::pieces_of(text);
        pieces.windows(2).find_map(|two| {
            let end = match two[0].text.to_lowercase().as_str() {
                "first" | "primeros" | "primeiros" => End::First,
                "last" | "final" | "últimos" => End::Last,
                other if other.ends_with('前') => End::First,
                other if other.ends_with("最后") => End::Last,
                _ => return None,
            };
            // "Final moves" may head a whole answer.
            let is_some = two[1].text == "few"
                || two[1].is(Word::Moves) && two[0].text.to_lowercase() != "final";
            (count(two[1]) == Some(length as u64) || is_some).then_some(end)
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum End {
    First,
    Last,
}

fn is_among(words: &str, piece: &Piece<'_>) -> bool {
    let text = piece.text.to_lowercase();
    words.split(' ').any(|word| word == text)
}

fn count(piece: Piece<'_>) -> Option<u64> {
    match piece.token {
        Token::Word(Word::Count(count)) => Some(count.into()),
        _ => piece.number(),
    }
}

/// `3 disks`, `3-disk`, or `3个盘子`, in a language with no plural. Not `n-1 disks` or `1 to 9 disks`.
fn counted_disks(pieces: &[Piece<'_>]) -> Option<u64> {
    (0..pieces.len()).find_map(|at| {
        let (before, after) = (&pieces[..at], &pieces[at + 1..]);
        let is_counted = match after {
            [noun, ..] if noun.is(Word::Disks) => true,
            _ if prose::counts_disks(pieces, at) => true,
            [dash, noun, ..] => dash.token == Token::Dash && noun.is(Word::Disk),
            _ => false,
        };
        let is_a_bound = match before {
            [.., value, sign] if matches!(sign.token, Token::Dash | Token::Symbol) => {
                prose::is_value(value.token)
            }
            [.., word] => word.is(Word::To) || word.text == "and",
            [] => false,
        };
        count(pieces[at]).filter(|_| is_counted && !is_a_bound)
    })
}

/// `Number of disks: 3`, or `n = 3`.
fn answer(pieces: &[Piece<'_>]) -> Option<u64> {
    let is_asking =
        |piece: &Piece<'_>| piece.token == Token::Colon || matches!(piece.text, "?" | "？" | ">");
    (2..pieces.len()).find_map(|at| {
        let (question, after) = (&pieces[..at - 1], pieces.get(at + 1));
        let is_about_disks = question
            .iter()
            .any(|it| it.is(Word::Disks) || it.is(Word::Disk) || it.text.contains('层'))
            && !question
                .iter()
                .any(|piece| piece.is(Word::Moves) || piece.is(Word::Move));
        let is_n = question.last()?.token == Token::Letter(b'N');
        let is_whole = after.is_none_or(|after| {
            !matches!(after.token, Token::Number(_) | Token::Symbol | Token::Dash)
        });
        (pieces[at].number())
            .filter(|_| is_asking(&pieces[at - 1]) && is_whole && (is_n || is_about_disks))
    })
}

/// The tower of `Goal: peg C` or `the target is C`.
fn labelled(pieces: &[Piece<'_>], role: u8) -> Option<Name> {
    let rest = &pieces[pieces
        .iter()
        .position(|piece| piece.is(Word::Place(role)))?
        + 1..];
    let link = rest.iter().position(|piece| !piece.is(Word::Tower))?;
    let is_linked = rest[link].token == Token::Colon || rest[link].text == "is";
    let is_capital = matches!(rest[link].token, Token::Letter(_)) && rest[link].text != "a";
    (is_linked || is_capital).then_some(())?;
    let (tower, after) = tower(&rest[link + usize::from(is_linked)..])?;
    // `Goal: A to C` and `Start: A = [3, 2, 1]` do not name one tower.
    let goes_on = after.first().is_some_and(|next| {
        next.shape() == Some(Shape::To) || next.token == Token::Colon || next.is(Word::Disks)
    });
    (!goes_on).then_some(tower)
}

/// The tower after the word for "from" or "to", or before it in a language that has it so.
fn marked(pieces: &[Piece<'_>], before: Shape<'_>, after: Shape<'_>) -> Option<Name> {
    let has_route = pieces.iter().any(|piece| {
        matches!(piece.shape(), Some(Shape::From | Shape::FromAfter)) || piece.is(Word::Tower)
    });
    let found = (0..pieces.len()).find_map(|at| match pieces[at].shape() {
        Some(shape) if shape == before => tower(&pieces[at + 1..]).map(|(tower, _)| tower),
        Some(shape) if shape == after => {
            let mut before = (at.saturating_sub(2)..at).rev();
            before
                .find_map(|label| tower(&pieces[label..at]))
                .map(|(tower, _)| tower)
        }
        _ => None,
    });
    // With neither word, `1 to 3` is more likely a range.
    found.filter(|name| has_route || !name.code.is_some_and(|code| code.is_ascii_digit()))
}

/// The tower that `pieces` start with, and what follows it.
fn tower<'p, 'a>(pieces: &'p [Piece<'a>]) -> Option<(Name, &'p [Piece<'a>])> {
    let is_lead = |piece: &Piece<'_>| {
        matches!(
            piece.token,
            Token::Word(Word::Filler | Word::Tower | Word::Place(_)) | Token::Open('(')
        ) || piece.text == "a"
    };
    let at = pieces
        .iter()
        .position(|piece| !is_lead(piece))
        .unwrap_or(pieces.len());
    let label = pieces
        .get(at)
        .filter(|piece| matches!(piece.token, Token::Letter(_) | Token::Number(_)));
    let place = || {
        pieces[..at]
            .iter()
            .find(|piece| matches!(piece.token, Token::Word(Word::Place(_))))
    };
    Some((
        label.or_else(place)?.name(),
        pieces.get(at + 1..).unwrap_or_default(),
    ))
}
