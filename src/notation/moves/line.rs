//! The moves on one line.

use super::grammar::is_padding;
use super::lexer::{Cursor, Token};
use super::list::MoveList;
use super::prose::Signs;
use super::words::Word;
use super::{grammar, run};

/// A log's time and level may put a few colons before the moves.
const MAX_COLONS: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Outcome {
    Read,
    /// Read, apart from some words before or after the moves.
    ReadInPart,
    Failed,
}

/// Adds the line's moves to `list`. Unless that fails, the cursor ends at the end of the line.
pub(super) fn read(cursor: &mut Cursor<'_>, list: &mut MoveList) -> Outcome {
    let before = list.moves().len();
    cursor.skip(|token| {
        matches!(
            token,
            Token::Dash | Token::Arrow | Token::Symbol | Token::Dot
        )
    });
    while !cursor.at_line_end() {
        if one_or_more_moves(cursor, list) || cursor.attempt(grammar::numbering).is_some() {
            continue;
        }
        let has_moves = list.moves().len() > before;
        match cursor.token {
            Token::Hash | Token::Comment if has_moves => cursor.skip_line(),
            // Empty brackets belong to a position, and dots after a comma stand for missing moves.
            Token::Open(_) if cursor.peek() == Token::Close => return Outcome::Failed,
            Token::Separator(_) if cursor.peek() == Token::Ellipsis => return Outcome::Failed,
            Token::Open(_) | Token::Close | Token::Separator(_) | Token::Colon => cursor.bump(),
            Token::Hash => cursor.skip(|token| token == Token::Hash),
            Token::Dot | Token::Ellipsis => cursor.bump(),
            Token::Dash if !has_moves => cursor.bump(),
            token if is_padding(token) => cursor.skip(is_padding),
            _ if has_moves && Signs::of(cursor.rest_of_line()).is_remark() => {
                let has_words = cursor.rest_of_line().any(|t| matches!(t, Token::Word(_)));
                let is_cut_short = grammar::is_to(cursor.token) && !has_words
                    || matches!(
                        cursor.token,
                        Token::Word(Word::To | Word::From | Word::Disk)
                    );
                cursor.skip_line();
                return match (is_cut_short, has_words) {
                    (true, _) => Outcome::Failed,
                    (_, true) => Outcome::ReadInPart,
                    (_, false) => Outcome::Read,
                };
            }
            _ => return Outcome::Failed,
        }
    }
    Outcome::Read
}

fn one_or_more_moves(cursor: &mut Cursor<'_>, list: &mut MoveList) -> bool {
    let lines = cursor.lines;
    let written = match cursor.token {
        Token::Separator(_) | Token::Close | Token::Dot => return false,
        Token::Word(Word::Move) if grammar::numbering(&mut { *cursor }).is_some() => return false,
        Token::Open(_) => cursor.attempt(grammar::bracketed),
        _ => None,
    };
    match written.or_else(|| cursor.attempt(grammar::sentence)) {
        Some(written) => list.push(written, lines),
        None => return run::read(cursor, list).is_some(),
    }
    true
}

/// Reads a line like `Output: AC AB`, or a prompt that a program's first move was printed after.
pub(super) fn read_after_colon(cursor: &mut Cursor<'_>, list: &mut MoveList) -> Option<()> {
    let (line, progress, before) = (*cursor, list.progress(), list.moves().len());
    let colons = (1..)
        .zip(line.rest_of_line())
        .filter(|&(_, token)| token == Token::Colon);
    for (length, _) in colons.take(MAX_COLONS) {
        let lead_in = Signs::of(line.rest_of_line().take(length));
        if lead_in.looks_like_a_move() || lead_in.is_blank() {
            continue;
        }
        *cursor = line;
        (0..length).for_each(|_| cursor.bump());
        let names_a_disk = cursor.rest_of_line().any(|t| t == Token::Word(Word::Disk));
        let is_read = read(cursor, list) != Outcome::Failed;
        let found = list.moves().len() - before;
        if is_read && (found > 1 || found == 1 && (names_a_disk || lead_in.leads_to_a_move())) {
            return Some(());
        }
        list.go_back(progress);
    }
    None
}
