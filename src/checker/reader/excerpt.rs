//! Finding the `moves = [...]` in a chatbot's reply, or in JSON.

use std::ops::Range;

use super::grammar;
use super::lexer::{Cursor, Token};
use super::words::Word;

/// The part of a text to read.
pub(super) struct Excerpt {
    pub range: Range<usize>,
    /// How many lines come before it.
    pub lines_before: usize,
    /// How many lists the text has. With none, the excerpt is prose and moves.
    pub lists: usize,
}

/// What ends a chatbot's reasoning. The drafts before it are not its answer.
const END_OF_REASONING: &str = "</think>";

/// The last list in `text`, or else all of it, apart from any reasoning.
pub(super) fn find(text: &str) -> Excerpt {
    let answer = (text
        .contains(END_OF_REASONING)
        .then(|| text.rsplit_once(END_OF_REASONING)))
    .flatten()
    .filter(|(_, answer)| answer.contains(char::is_alphanumeric));
    let start = answer.map_or(0, |(_, answer)| text.len() - answer.len());
    let mut excerpt = Excerpt {
        range: start..text.len(),
        lines_before: super::lines(&text[..start]).count() - 1,
        lists: 0,
    };
    let mut cursor = Cursor::at(text, start);
    cursor.lines = excerpt.lines_before;
    // A quick test, which saves tokenising most long texts twice.
    let may_have_list = text.contains('[') && (text.contains("oves") || text.contains("OVES"));
    while may_have_list && cursor.token != Token::End {
        match cursor.attempt(list) {
            Some(open) => {
                excerpt = Excerpt {
                    range: open.start..cursor.start,
                    lines_before: open.lines,
                    lists: excerpt.lists + 1,
                };
            }
            None => cursor.bump(),
        }
    }
    excerpt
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
