//! Lines that show the towers, such as `A: [3, 2]  B: []  C: [1]`, which could pass for moves.

use super::lexer::{Cursor, Token};
use super::words::{Code, Word};

/// The towers that `line` shows, a bit for each name, if it does nothing else.
pub(super) fn towers_shown(mut line: Cursor<'_>) -> Option<u128> {
    let is_gap = |token| {
        matches!(
            token,
            Token::Separator(_) | Token::Dot | Token::Dash | Token::Close
        )
    };
    let mut towers = 0;
    while !line.at_line_end() {
        match line.attempt(stack) {
            Some(name) => towers |= 1 << name,
            // Words may lead in, as in `Final state:`.
            None if is_gap(line.token) || towers == 0 && is_lead_in(line.token) => line.bump(),
            None => return None,
        }
    }
    (towers != 0).then_some(towers)
}

fn is_lead_in(token: Token) -> bool {
    matches!(token, Token::Word(_) | Token::Colon | Token::Open(_))
}

/// `A: [3, 2]`, `Tower 1 = 3 2`, `left: []` or `[rod A, 3, 2]`.
fn stack(cursor: &mut Cursor<'_>) -> Option<Code> {
    let is_enclosed = cursor.eat(Token::Open('['));
    let has_noun = cursor.eat(Token::Word(Word::Tower));
    let name =
        super::grammar::name(cursor.token).filter(|name| has_noun || !name.is_ascii_digit())?;
    cursor.bump();
    cursor.eat(Token::Word(Word::Tower));
    let has_colon = cursor.eat(Token::Colon);
    let is_bracketed = is_enclosed || cursor.eat(Token::Open('['));
    (!is_enclosed || !name.is_ascii_digit()).then_some(())?;
    cursor.eat_if(|token| is_enclosed && token == Token::Separator(','));
    (has_colon || is_bracketed).then_some(())?;
    let mut disks = 0;
    while cursor.number().is_some() {
        disks += 1;
        cursor.eat(Token::Separator(','));
    }
    // `Source: 1` names a tower, and `n = 3` counts the disks.
    let is_role = (name.is_ascii_lowercase() || name == b'N') && disks == 1;
    (if is_bracketed {
        cursor.eat(Token::Close)
    } else {
        !is_role
    })
    .then_some(name)
}
