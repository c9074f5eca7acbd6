//! A line as words to compare with another's, whatever towers and numbers each has.

use super::lexer::{Cursor, Token};
use super::name::Name;
use super::words::{self, Word};
use super::{grammar, languages};

/// A line is looked at only this far, unless a template is reading it.
pub(super) const MAX_PIECES: usize = 200;

/// A token, with its text and its place.
#[derive(Clone, Copy, Debug)]
pub(super) struct Piece<'a> {
    pub token: Token,
    pub text: &'a str,
    pub start: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum Shape<'a> {
    Number,
    Name,
    From,
    To,
    FromAfter,
    ToAfter,
    /// It names two towers, and no direction.
    Between,
    Text(&'a str),
}

pub(super) fn pieces(mut cursor: Cursor<'_>) -> impl Iterator<Item = Piece<'_>> {
    std::iter::from_fn(move || {
        let (token, text, start) = (cursor.token, cursor.text(), cursor.start);
        (!cursor.at_line_end()).then(|| cursor.bump())?;
        Some(Piece { token, text, start })
    })
}

pub(super) fn pieces_of(line: &str) -> Vec<Piece<'_>> {
    pieces(Cursor::new(line)).take(MAX_PIECES).collect()
}

impl<'a> Piece<'a> {
    /// None for an article or the like, which changes with the word after it.
    pub fn shape(self) -> Option<Shape<'a>> {
        Some(match self.token {
            // In Spanish, French and Portuguese.
            _ if self.text == "a" => Shape::To,
            _ if self.text == "o" => return None,
            Token::Word(Word::Filler) => return None,
            Token::Number(_) | Token::Word(Word::Size(_)) => Shape::Number,
            Token::Letter(_) | Token::Pair(..) | Token::Word(Word::Place(_)) => Shape::Name,
            Token::Word(Word::From) | Token::LeftArrow => Shape::From,
            Token::Word(Word::To) | Token::Arrow => Shape::To,
            Token::Word(Word::FromAfter) => Shape::FromAfter,
            Token::Word(Word::ToAfter) => Shape::ToAfter,
            Token::Word(Word::Between) | Token::TwoWayArrow => Shape::Between,
            _ => Shape::Text(self.text),
        })
    }

    pub fn is(self, word: Word) -> bool {
        self.token == Token::Word(word)
    }

    pub fn number(self) -> Option<u64> {
        match self.token {
            Token::Number(number) => Some(number),
            _ => None,
        }
    }

    /// What it would be as a tower's name.
    pub fn name(self) -> Name {
        // The lexer takes an "a" before a word for English.
        let token = if self.text == "a" {
            Token::Letter(b'A')
        } else {
            self.token
        };
        let code = grammar::name(token).or_else(|| languages::side(self.text));
        let is_word = matches!(token, Token::Word(_)) || code.is_none();
        Name {
            code,
            text: code
                .filter(|_| !is_word)
                .map_or(self.text.into(), words::spelled),
            stem: if code.is_some() {
                String::new()
            } else {
                languages::stem(self.text)
            },
        }
    }

    pub fn is_punctuation(self) -> bool {
        let is_arrow = matches!(
            self.token,
            Token::Arrow | Token::LeftArrow | Token::TwoWayArrow
        );
        !is_arrow && !self.text.starts_with(char::is_alphanumeric)
    }
}

/// The shapes of all but the punctuation.
pub(super) fn outline<'a>(pieces: &[Piece<'a>]) -> Vec<Shape<'a>> {
    let words = pieces.iter().filter(|piece| !piece.is_punctuation());
    words.filter_map(|piece| piece.shape()).collect()
}

/// Whether `line` is no longer than `model`, and mostly made of its words.
pub(super) fn resembles(line: &str, model: &str) -> bool {
    let [line, model] = [line, model].map(|text| outline(&pieces_of(text)));
    let shared = line.iter().filter(|shape| model.contains(shape)).count();
    line.len() <= model.len() + 1 && 3 * shared >= 2 * line.len()
}

/// Whether two lines begin with the same kinds of word, as the lines of one list do.
pub(crate) fn open_alike(line: &str, other: &str) -> bool {
    let kind = |piece: Piece<'_>| match piece.token {
        _ if piece.is_punctuation() => None,
        Token::Word(Word::Filler) => None,
        Token::Number(_) => Some(Token::Number(0)),
        Token::Word(Word::Move | Word::Verb) => Some(Token::Word(Word::Verb)),
        Token::Letter(_) | Token::Pair(..) | Token::Word(Word::Place(_) | Word::Size(_)) => {
            Some(Token::Word(Word::Other))
        }
        token => Some(token),
    };
    let [line, other] = [line, other].map(|text| {
        let kinds: Vec<_> = pieces(Cursor::new(text)).filter_map(kind).take(5).collect();
        // Rows of bare numbers differ only in their length.
        let is_bare = kinds.iter().all(|&kind| kind == Token::Number(0));
        kinds[..kinds.len().min(if is_bare { 5 } else { 2 })].to_vec()
    });
    line == other
}

/// The 3 of `3.`, `Step 3` or `#3`, at the start of a line.
pub(crate) fn counter(line: &str) -> Option<u64> {
    let mut cursor = Cursor::new(line);
    cursor.skip(|token| matches!(token, Token::Dash | Token::Dot | Token::Separator(_)));
    let number = pieces(cursor).take(4).find_map(|piece| piece.number());
    grammar::numbering(&mut cursor).and(number)
}

/// Whether a line is numbered as the top of two columns is: `1. A→B   9. B→C`.
pub(super) fn has_columns(line: &str) -> bool {
    let pieces = pieces_of(line);
    let marks = pieces
        .windows(2)
        .filter(|two| matches!(two[1].text, "." | ")" | ":"));
    let mut numbers = marks.filter_map(|two| two[0].number());
    counter(line) == Some(1) && numbers.nth(1) > Some(3)
}

/// Whether the two lines are numbered one after the other. Each stage may count from 1 again, so 1
/// and then 2 is not enough.
pub(super) fn counts_on(earlier: &str, later: &str) -> bool {
    let numbers = counter(earlier).zip(counter(later));
    numbers.is_some_and(|(earlier, later)| later > 2 && later - 1 == earlier)
}

/// Whether `line` could be the start of one like `model`.
pub(super) fn is_start_of(line: &str, model: &str) -> bool {
    let [line, model] = [line, model].map(pieces_of);
    let words = |pieces: &[Piece<'_>]| outline(pieces).len();
    let mut pairs = (line.iter().filter(|piece| !piece.is_punctuation()))
        .zip(model.iter().filter(|piece| !piece.is_punctuation()));
    (1..words(&model)).contains(&words(&line))
        && pairs.all(|(ours, theirs)| {
            ours.shape() == theirs.shape() || theirs.text.starts_with(ours.text)
        })
}
