//! Two ways to write a move that say too little to be told from other lines, unless a whole list is
//! written so.

use super::grammar::Written;
use super::lexer::Token;
use super::prose;
use super::shape::{self, Piece, Shape};
use super::words::{SIDES, Word};

/// `Peça 1 para C`, or `disco 1 a C`: a disk's number and where it goes, in any words.
pub(super) fn disk_and_goal(line: &str) -> Option<Written> {
    let pieces = shape::pieces_of(line);
    // In `Mova a peça 1 para C`, the first "a" is an article.
    let number = pieces.iter().position(|piece| piece.number().is_some())?;
    let is_article = |at: usize| {
        pieces[at].text == "a"
            && pieces
                .get(at + 2)
                .is_some_and(|next| next.number().is_some())
            && !pieces[at + 1].is(Word::Tower)
    };
    let to = (number..pieces.len())
        .find(|&at| pieces[at].shape() == Some(Shape::To) && !is_article(at))?;
    let (before, after) = pieces.split_at(to);
    let is_noun = |piece: &Piece<'_>| piece.is(Word::Tower);
    let is_goal = |piece: &&Piece<'_>| piece.text != "a" && piece.name().code.is_some();
    let disk = before.iter().rev().find_map(|piece| piece.number());
    let mut goals = after[1..].iter().filter(is_goal);
    let goal = goals.next().filter(|_| goals.next().is_none())?;
    let code = goal.name().code?;
    let is_clear = match goal.token {
        Token::Number(_) => {
            before.iter().any(|piece| piece.is(Word::Disk)) || after.iter().any(is_noun)
        }
        // `1 a c` has two towers, and `to the left` may mean one step that way.
        Token::Letter(_) => goal.text.starts_with(char::is_uppercase) || after[0].text != "a",
        _ => !SIDES.contains(&code) || after.iter().any(is_noun),
    };
    let has_start = before
        .iter()
        .any(|piece| matches!(piece.shape(), Some(Shape::From | Shape::Name)) || is_noun(piece));
    // In `disk 2: 1 → 3`, the last number is a tower.
    let named = before.iter().skip_while(|piece| !piece.is(Word::Disk));
    let has_start = has_start || named.filter_map(|piece| piece.number()).count() > 1;
    let is_prose = prose::is_about_several(&pieces) || prose::ends_with_colon(&pieces);
    (is_clear && !has_start && !is_prose).then_some(Written {
        disk,
        to: code,
        ..Written::default()
    })
}

/// `13`, for tower 1 to tower 3.
pub(super) fn two_digits(line: &str) -> Option<Written> {
    match *line.trim_matches(|c: char| !c.is_alphanumeric()).as_bytes() {
        [from @ b'0'..=b'8', to @ b'0'..=b'8'] => Some(Written::between(from, to)),
        _ => None,
    }
}
