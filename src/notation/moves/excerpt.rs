//! Finding the `moves = [...]` in a chatbot's reply, or in JSON.

use super::grammar;
use super::lexer::{Cursor, Token};
use super::words::Word;

/// The part of a text to read.
pub(super) struct Excerpt<'a> {
    pub text: &'a str,
    pub first_line: usize,
    pub is_list: bool,
    pub note: Option<String>,
}

/// The last list in `text`, or else all of it.
pub(super) fn find(text: &str) -> Excerpt<'_> {
    let (mut last, mut lists) = (None, 0);
    let mut cursor = Cursor::new(text);
    // Most long texts never say "moves", and are spared a second reading.
    let may_have_list = text.contains("oves") || text.contains("OVES");
    while may_have_list && cursor.token != Token::End {
        match cursor.attempt(list) {
            Some(open) => (last, lists) = (Some((open, cursor)), lists + 1),
            None => cursor.bump(),
        }
    }
    let Some((open, after)) = last else {
        return Excerpt {
            text,
            first_line: 1,
            is_list: false,
            note: None,
        };
    };
    let first_line = open.lines + 1;
    let has_more = open.lines > 0 || text[after.start..].contains(char::is_alphanumeric);
    let note = match lists {
        1 => format!("Only the list that starts on line {first_line} was read."),
        _ => format!("There are {lists} lists of moves. The last, on line {first_line}, was read."),
    };
    Excerpt {
        text: &text[open.start..after.start],
        first_line,
        is_list: true,
        note: (lists > 1 || has_more).then_some(note),
    }
}

/// Passes over `moves = [...]`, and gives the cursor at its first bracket.
fn list<'a>(cursor: &mut Cursor<'a>) -> Option<Cursor<'a>> {
    (cursor.eat(Token::Word(Word::Moves)) && cursor.eat(Token::Colon)).then_some(())?;
    let open = Some(*cursor).filter(|cursor| cursor.token == Token::Open('['))?;
    // `moves = []` is how a program starts, and `Moves: [1, 3] [1, 2]` has no outer bracket.
    if open.peek() == Token::Close || grammar::bracketed(&mut { open }).is_some() {
        return None;
    }
    let mut depth = 0_usize;
    while cursor.token != Token::End {
        match cursor.token {
            Token::Open(_) => depth += 1,
            Token::Close => depth -= 1,
            Token::Hash | Token::Comment => cursor.skip_line(),
            // A list that was cut short must not swallow the next.
            Token::Word(Word::Moves) if cursor.peek() == Token::Colon => break,
            _ => {}
        }
        cursor.bump();
        if depth == 0 {
            break;
        }
    }
    Some(open)
}
