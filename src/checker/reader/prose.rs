//! The lines that are not moves, and what each might be instead.

use super::lexer::Token;
use super::shape::{self, Piece, Shape};
use super::words::Word;

/// A line, or the end of one, that was not read as moves.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SkippedLine<'a> {
    pub line: usize,
    pub text: &'a str,
    pub moves_before: usize,
    pub kind: Kind,
    /// It names a tower, and is shaped like the move before or after it.
    pub is_like_a_move: bool,
    /// Whether it comes straight after a move, and straight before one.
    pub touches_last: bool,
    pub touches_next: bool,
}

impl<'a> SkippedLine<'a> {
    pub(super) fn new(line: usize, text: &'a str, moves_before: usize, kind: Kind) -> Self {
        Self {
            line,
            text,
            moves_before,
            kind,
            is_like_a_move: false,
            touches_last: false,
            touches_next: false,
        }
    }

    /// Whether it sends several disks somewhere, as a step of a plan does.
    pub fn is_stage(&self) -> bool {
        let pieces = shape::pieces_of(self.text);
        self.kind != Kind::Code && is_about_several(&pieces) && has_direction(&pieces)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kind {
    /// It introduces what follows, says a move again, or is a command.
    Heading,
    /// Source code.
    Code,
    /// It has nothing that a move needs.
    Words,
    /// One number, as a program prints its disks or its total.
    Count,
    /// It is about several disks.
    Narration,
    /// It shows the towers.
    Picture,
    /// It shows the towers again, though no move came between.
    SecondPicture,
    /// It has a tower or a number in it.
    Values,
    /// It has a tower, and a word or an arrow that could take a disk there.
    Route,
    /// Moves were left out here.
    Gap,
    /// It says that something goes on, which may be the list.
    More,
    /// It is the first part of a move.
    CutOff,
    /// The program stopped with an error.
    Crash,
    /// The same, since it ran out of stack.
    Overflow,
}

/// Words that stand for moves left out, and words that may.
const OMISSIONS: &str =
    "omitted|truncated| etc|so on|so forth|omitid|sucesivamente|por diante|省略|类推";
const CONTINUATIONS: &str = "the rest|remaining|more moves|more steps|continue |continues|\
    continuing|repeat |el resto|o resto|continúa|continua|继续|其余|剩下";
/// A longer line that has one of those is about something else.
const MAX_OMISSION_WORDS: usize = 8;

impl Kind {
    pub fn ends_a_list(self) -> bool {
        matches!(
            self,
            Self::Gap | Self::CutOff | Self::Crash | Self::Overflow
        )
    }

    pub fn may_be_a_move(self) -> bool {
        matches!(
            self,
            Self::Words | Self::Values | Self::Route | Self::Narration
        )
    }

    pub(super) fn of(text: &str) -> Option<Self> {
        let pieces = shape::pieces_of(text);
        let has = |wanted: &dyn Fn(&Piece<'_>) -> bool| pieces.iter().any(wanted);
        let is_a_total = has(&|piece| piece.is(Word::Total) || piece.is(Word::Moves));
        let mut words = pieces.iter().filter(|piece| !piece.is_punctuation());
        let lower = format!(" {}", text[..text.floor_char_boundary(1000)].to_lowercase());
        let says = |all: &str| all.split('|').any(|words| lower.contains(words));
        let is_short = words.clone().count() <= MAX_OMISSION_WORDS;
        Some(match (words.next()?.token, words.next()) {
            (Token::Number(_), None) => Self::Count,
            _ if says(OMISSIONS) && is_short && !is_about_several(&pieces) => Self::Gap,
            _ if (says(OMISSIONS) || says(CONTINUATIONS))
                && !says("to continue|no more|para continu") =>
            {
                Self::More
            }
            _ if is_heading(&pieces) => Self::Heading,
            _ if is_about_several(&pieces) => Self::Narration,
            _ if !has(&|piece| is_value(piece.token)) => Self::Words,
            _ if is_a_total && !has(&|piece| matches!(piece.token, Token::Letter(_))) => {
                Self::Words
            }
            _ if has_direction(&pieces) => Self::Route,
            _ if is_a_total => Self::Words,
            _ => Self::Values,
        })
    }
}

fn has_direction(pieces: &[Piece<'_>]) -> bool {
    use Shape::{Between, From, FromAfter, To, ToAfter};
    (pieces.iter()).any(|piece| {
        matches!(
            piece.shape(),
            Some(From | To | FromAfter | ToAfter | Between)
        )
    })
}

/// Whether it could be a tower, a disk or a way to go.
pub(super) fn is_value(token: Token) -> bool {
    use Word::{Direction, Letters, Place};
    matches!(
        token,
        Token::Number(_)
            | Token::Letter(_)
            | Token::Pair(..)
            | Token::Word(Place(_) | Direction | Letters)
    )
}

pub(super) fn is_about_several(pieces: &[Piece<'_>]) -> bool {
    let is_plural = |piece: &Piece<'_>| piece.is(Word::Disks) || piece.is(Word::All);
    pieces.iter().any(is_plural)
        || (0..pieces.len()).any(|at| counts_disks(pieces, at) && pieces[at].number() > Some(1))
}

/// Whether the piece `at` is the 3 of `3个盘子`, in a language with no plural. `第3个盘子` is one disk.
pub(super) fn counts_disks(pieces: &[Piece<'_>], at: usize) -> bool {
    let is_counter = |noun: &Piece<'_>| {
        noun.is(Word::Disk) && noun.text.starts_with(['个', '個', '枚', '层', '層', '片'])
    };
    let is_korean = pieces
        .get(at + 1)
        .is_some_and(|counter| counter.text.starts_with('개'));
    (is_korean || pieces.get(at + 1).is_some_and(is_counter))
        && !pieces[..at]
            .last()
            .is_some_and(|piece| piece.text.ends_with('第'))
}

/// Ignores trailing commas, which a spreadsheet adds for empty cells.
pub(super) fn ends_with_colon(pieces: &[Piece<'_>]) -> bool {
    let last = pieces
        .iter()
        .rfind(|piece| !matches!(piece.token, Token::Separator(_)));
    last.is_some_and(|piece| piece.token == Token::Colon)
}

fn is_heading(pieces: &[Piece<'_>]) -> bool {
    ends_with_colon(pieces)
        || pieces[0].token == Token::Hash
        || pieces.iter().any(|piece| piece.is(Word::Title))
}

/// Whether these words can lead in to a move on the same line. After `3 disks:` or `Goal:`, `A to
/// C` is the task, and after `Time:`, `1,2` is a number.
pub(super) fn is_a_prompt(pieces: &[Piece<'_>]) -> bool {
    let sets_a_task = |piece: &Piece<'_>| {
        is_value(piece.token) && !matches!(piece.text, "n" | "N" | "a" | "o")
            || [Word::Title, Word::Total]
                .map(Token::Word)
                .contains(&piece.token)
    };
    !pieces.iter().any(sets_a_task)
}
