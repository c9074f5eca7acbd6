//! The parts of a chatbot's reply, or of JSON: its answer, and each `moves = [...]` in that.

use std::ops::Range;

use super::lexer::{Cursor, Token};
use super::words::Word;
use super::{grammar, prose};

/// How the tags round a chatbot's reasoning begin. The drafts in it are not its answer.
const REASONING: [&str; 3] = ["think", "thought", "reasoning"];
/// A list with dots and fewer values than this shows how to write one.
const MIN_VALUES: usize = 9;

/// The brackets of a `moves = [...]`, and what is in them.
pub(super) struct Labelled {
    pub range: Range<usize>,
    /// It has only words, as in `[[disk, from, to], ...]`.
    pub is_format: bool,
    /// It is neither a format nor an example.
    pub is_answer: bool,
}

/// All of `text` but its reasoning. None if there is nothing else.
pub(super) fn answer(text: &str) -> Option<Range<usize>> {
    let tags = text.match_indices('<').filter_map(|(at, _)| {
        let name = &text[at + 1..];
        let is_end = name.starts_with('/');
        let is_tag = REASONING
            .iter()
            .any(|tag| name[usize::from(is_end)..].starts_with(tag));
        let length = name.bytes().take(20).position(|byte| byte == b'>');
        Some((at..at + 2 + length.filter(|_| is_tag)?, is_end))
    });
    let (mut start, mut first) = (0, None);
    for (tag, is_end) in tags {
        first.get_or_insert(if is_end { 0 } else { tag.start });
        start = if is_end { tag.end } else { text.len() };
    }
    let Some(first) = first else {
        return Some(0..text.len());
    };
    let has_words = |range: &Range<usize>| text[range.clone()].contains(char::is_alphanumeric);
    [start..text.len(), 0..first].into_iter().find(has_words)
}

/// Each one from the byte `start` on.
pub(super) fn labelled(text: &str, start: usize) -> Vec<Labelled> {
    let (mut cursor, mut all) = (Cursor::at(text, start), Vec::new());
    // A quick test, which saves tokenising most long texts twice.
    let may_have_list = text.contains('[') && (text.contains("oves") || text.contains("OVES"));
    while may_have_list && cursor.token != Token::End {
        match cursor.attempt(list) {
            Some(list) => all.push(list),
            None => cursor.bump(),
        }
    }
    all
}

fn list(cursor: &mut Cursor<'_>) -> Option<Labelled> {
    (cursor.eat(Token::Word(Word::Moves)) && cursor.eat(Token::Colon)).then_some(())?;
    let open = Some(*cursor).filter(|cursor| cursor.token == Token::Open('['))?;
    // `moves = []` is how a program starts, and `Moves: [1, 3] [1, 2]` has no outer bracket.
    if open.peek() == Token::Close || grammar::bracketed(&mut { open }).is_some() {
        return None;
    }
    let (mut depth, mut values, mut has_dots, mut has_symbols) = (0_usize, 0, false, false);
    while cursor.token != Token::End {
        match cursor.token {
            Token::Open(_) => depth += 1,
            Token::Close => depth -= 1,
            Token::Hash | Token::Comment => cursor.skip_line(),
            // A list that was cut short must not swallow the next.
            Token::Word(Word::Moves) if cursor.peek() == Token::Colon => break,
            Token::Ellipsis => has_dots = true,
            Token::Number(_) | Token::Letter(_) | Token::Pair(..) => has_symbols = true,
            _ => {}
        }
        values += usize::from(prose::is_value(cursor.token));
        cursor.bump();
        if depth == 0 {
            break;
        }
    }
    let is_format = !has_symbols && values <= 3;
    Some(Labelled {
        range: open.start..cursor.start,
        is_format,
        is_answer: !is_format && (!has_dots || values >= MIN_VALUES),
    })
}
