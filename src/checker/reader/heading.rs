//! What the words above a list say its puzzle is.

use super::lexer::Token;
use super::name::Name;
use super::prose;
use super::shape::{self, Piece, Shape};
use super::words::{ROLES, Word};

/// Words that pick out some of the disks, or that list names.
const NOT_THE_TASK: &str =
    "top upper remaining other smaller rest first last numbered labeled labelled sizes";

/// What one line states.
#[derive(Clone, Debug)]
pub(crate) struct Heading {
    pub line: usize,
    pub disks: Option<u64>,
    pub start: Option<Name>,
    pub goal: Option<Name>,
}

impl Heading {
    /// None if the line states nothing, or is about one stage of the solution.
    pub fn read(line: usize, text: &str) -> Option<Self> {
        let mut pieces = shape::pieces_of(text);
        pieces.retain(|piece| !matches!(piece.token, Token::Separator(_)));
        // Words such as "largest" begin a description of some disks, so the rest of the line is
        // ignored.
        let is_partial = |piece: &Piece<'_>| {
            matches!(piece.token, Token::Word(Word::Size(_)))
                || NOT_THE_TASK
                    .split(' ')
                    .any(|word| piece.text.eq_ignore_ascii_case(word))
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
        (!is_stage && (disks.is_some() || start.is_some() || goal.is_some())).then_some(Self {
            line,
            disks,
            start,
            goal,
        })
    }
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
            .any(|piece| piece.is(Word::Disks) || piece.is(Word::Disk))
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
