//! Bare values in a row, such as `1 3`, `1,A,C` or `A C A B C B`.

use super::grammar;
use super::grammar::Written;
use super::lexer::{Cursor, Token};
use super::list::MoveList;
use super::words::Word;

/// Values joined in one way. `1 3, 1 2` is two runs.
#[derive(Clone)]
struct Run<'a> {
    cursor: Cursor<'a>,
    /// The separator after the first value, if there is more there than space.
    joiner: Option<Token>,
    taken: usize,
}

impl Iterator for Run<'_> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        let mut cursor = self.cursor;
        if self.joiner.is_some_and(|joiner| !cursor.eat(joiner)) {
            return None;
        }
        cursor.eat(Token::Word(Word::Tower));
        let value = cursor.token;
        let is_number = matches!(value, Token::Number(_));
        (is_number || grammar::name(value).is_some()).then(|| cursor.bump())?;
        // In `1. A C 2. A B` the 2 belongs to the next move.
        let is_numbering =
            is_number && cursor.token == Token::Dot && grammar::name(cursor.peek()).is_some();
        match cursor.token {
            _ if is_numbering && self.taken >= 2 => return None,
            Token::Separator(_) if self.taken == 0 => self.joiner = Some(cursor.token),
            _ => {}
        }
        (self.cursor, self.taken) = (cursor, self.taken + 1);
        Some(value)
    }
}

impl Run<'_> {
    /// The next `width` values as a move: towers last, a disk before them, a number before that.
    fn take_move(&mut self, width: usize) -> Option<Written> {
        let mut disk = None;
        for _ in 2..width {
            let Token::Number(number) = self.next()? else {
                return None;
            };
            disk = Some(number);
        }
        let (from, to) = (grammar::name(self.next()?)?, grammar::name(self.next()?)?);
        // `A 2` and `n = 3` give a value, and are no move.
        (from.is_ascii_digit() || !to.is_ascii_digit()).then_some(Written {
            disk,
            is_loose: width == 3,
            ..Written::between(from, to)
        })
    }

    /// Whether every `width` values make a move between two towers named in the same way.
    fn splits_into(&self, width: usize, length: usize) -> bool {
        let mut run = self.clone();
        let is_likely = |written: Written| {
            let is_alike = |from: u8| from.is_ascii_digit() == written.to.is_ascii_digit();
            (written.from).is_some_and(|from| from != written.to && is_alike(from))
        };
        length.is_multiple_of(width)
            && (0..length / width).all(|_| run.take_move(width).is_some_and(is_likely))
    }
}

/// Adds the moves of the run at the cursor, if it can be read in just one way.
pub(super) fn read(cursor: &mut Cursor<'_>, list: &mut MoveList<'_>) -> Option<()> {
    let mut run = Run {
        cursor: *cursor,
        joiner: None,
        taken: 0,
    };
    let length = run.clone().count();
    let width = match length {
        0 | 1 => return None,
        2 | 3 => length,
        4 if list.has_rows_of_four || !run.splits_into(2, 4) => 4,
        _ => match (run.splits_into(2, length), run.splits_into(3, length)) {
            (true, false) => 2,
            (false, true) => 3,
            _ => return None,
        },
    };
    // `1 1 1 3` opens a list of move, disk, from, to. Later, `2 1 1 3` could be two bad pairs.
    let is_all_numbers = run.clone().all(|token| matches!(token, Token::Number(_)));
    if width == 4 && is_all_numbers && !list.has_rows_of_four && list.len() > 0 {
        return None;
    }
    list.has_rows_of_four |= width == 4;
    for _ in 0..length / width {
        let start = run.cursor;
        list.push(run.take_move(width)?, &start, &run.cursor);
    }
    *cursor = run.cursor;
    Some(())
}

/// Adds the moves of a word like `ACABCB`. A position such as `AAACCB` has letters that repeat.
pub(super) fn read_letters(cursor: &mut Cursor<'_>, list: &mut MoveList<'_>) -> Option<()> {
    let letters = cursor.text().as_bytes();
    let (pairs, []) = letters.as_chunks::<2>() else {
        return None;
    };
    let repeats = pairs.iter().filter(|[from, to]| from == to).count();
    (pairs.len() >= 3 && repeats * 6 < pairs.len()).then_some(())?;
    for (start, pair) in (cursor.start..).step_by(2).zip(pairs) {
        let [from, to] = pair.map(|letter| letter.to_ascii_uppercase());
        list.push_at(Written::between(from, to), cursor.lines, start..start + 2);
    }
    cursor.bump();
    Some(())
}
