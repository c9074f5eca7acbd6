//! Lines that show the towers, such as `A: [3, 2]  B: []  C: [1]`. They may stand above the moves,
//! below them or after every one, but never in the place of a move.

use super::Place;
use super::lexer::{Cursor, Token};
use super::words::Word;

#[derive(Default)]
pub(super) struct Pictures<'a> {
    /// The towers shown since the last move, a bit each.
    shown: u32,
    /// How many moves came before the latest picture.
    moves_before: usize,
    /// The pictures that follow a move: how many, and the first.
    after_moves: usize,
    first_after_a_move: Option<Place<'a>>,
}

impl<'a> Pictures<'a> {
    /// Whether `line` is a picture, or the next part of one.
    pub fn take(&mut self, line: Cursor<'_>, place: Place<'a>, moves_before: usize) -> bool {
        let Some(towers) = towers_shown(line) else {
            return false;
        };
        if moves_before > self.moves_before {
            (self.shown, self.moves_before) = (0, moves_before);
            self.after_moves += 1;
            self.first_after_a_move.get_or_insert(place);
        }
        let is_new = self.shown & towers == 0;
        self.shown |= towers;
        is_new
    }

    /// A picture that may have been meant as a move, in a list of this many.
    pub fn stray(&self, moves: usize) -> Option<Place<'a>> {
        let between =
            self.after_moves - usize::from(self.after_moves > 0 && self.moves_before == moves);
        self.first_after_a_move
            .filter(|_| between > 0 && between + 1 < moves)
    }
}

fn towers_shown(mut cursor: Cursor<'_>) -> Option<u32> {
    let is_lead_in = |token| {
        matches!(
            token,
            Token::Word(_) | Token::Colon | Token::Dash | Token::Dot
        )
    };
    let is_gap = |token| {
        matches!(
            token,
            Token::Separator(_) | Token::Dot | Token::Word(Word::Tower)
        )
    };
    cursor.skip(is_lead_in);
    let mut towers = 0;
    while let Token::Letter(letter) = cursor.token {
        cursor.bump();
        (cursor.eat(Token::Colon) && cursor.eat(Token::Open('['))).then_some(())?;
        cursor.skip(|token| matches!(token, Token::Number(_) | Token::Separator(',')));
        cursor.eat(Token::Close).then_some(())?;
        cursor.skip(is_gap);
        towers |= 1 << (letter - b'A');
    }
    (towers != 0 && cursor.at_line_end()).then_some(towers)
}
