//! The moves on one line, as the grammar reads them.

use super::grammar::{self, is_padding};
use super::lexer::{Cursor, Token};
use super::list::MoveList;
use super::prose::Kind;
use super::words::Word;
use super::{prose, run, shape};

/// A log's time and level may put a few colons before the moves.
const MAX_COLONS: usize = 4;
/// Up to this many stray tokens after a move may be a mistyped move. More are a remark.
const MAX_BROKEN_TOKENS: usize = 4;
const MAX_TUPLE_BYTES: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Form {
    /// Only numbers, such as `1 3` or `[1, 0, 2]`, which could also be a picture of the towers.
    Numbers,
    Other,
}

/// What is left of a line after its moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Rest<'a> {
    Nothing,
    Remark,
    /// Words that could be another move.
    Stray(&'a str),
    /// The text ends inside a move.
    CutOff(&'a str),
    /// It is neither a move nor a remark, so the line cannot be trusted.
    Broken(&'a str),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Line<'a> {
    /// None if it has no moves.
    pub form: Option<Form>,
    pub rest: Rest<'a>,
    /// How many moves the list had when dots stood for more.
    pub gap: Option<usize>,
    pub lead: Option<Lead>,
}

/// Words that were passed over, before a line's moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Lead {
    Prompt,
    /// What follows may be the task, as in `Hanoi: A to C`, and not its first move.
    Task,
}

impl Line<'_> {
    pub const NO_MOVES: Self = Self {
        form: None,
        rest: Rest::Nothing,
        gap: None,
        lead: None,
    };
    pub const MOVES: Self = Self {
        form: Some(Form::Other),
        ..Self::NO_MOVES
    };

    pub fn is_read(&self) -> bool {
        self.form.is_some() && !matches!(self.rest, Rest::Broken(_))
    }
}

/// Adds the line's moves to `list`, and leaves the cursor somewhere on the last line that they
/// take. Unless it [is read](Line::is_read), the caller must take them off again.
pub(super) fn read<'a>(cursor: &mut Cursor<'a>, list: &mut MoveList<'_>) -> Line<'a> {
    let (start, progress) = (*cursor, list.progress());
    let line = read_moves(cursor, list);
    if line.form.is_some() {
        return line;
    }
    let lead_in: Vec<_> = shape::pieces(start).take(shape::MAX_PIECES).collect();
    // Moves may follow a colon, or begin at a bracket.
    let ends = (lead_in.iter().enumerate()).filter_map(|(at, piece)| match piece.token {
        Token::Colon => Some((at + 1, 2)),
        Token::Open('[') => Some((at, 3)),
        _ => None,
    });
    let has_word = |pieces: &[shape::Piece<'_>]| {
        (pieces.iter()).any(|piece| !piece.is_punctuation() && !prose::is_value(piece.token))
    };
    for (length, many) in
        (ends.take(MAX_COLONS)).filter(|&(length, _)| has_word(&lead_in[..length]))
    {
        list.go_back(progress);
        *cursor = start;
        (0..length).for_each(|_| cursor.bump());
        let names_a_disk = lead_in[length..].iter().any(|piece| piece.is(Word::Disk));
        let is_bracketed = matches!(cursor.token, Token::Open(_));
        let after = read_moves(cursor, list);
        let lead = match list.len() - progress.moves {
            _ if !after.is_read() => continue,
            moves if moves >= many || names_a_disk && many == 2 => Lead::Prompt,
            _ if is_bracketed => continue,
            _ if prose::is_a_prompt(&lead_in[..length]) => Lead::Prompt,
            _ if progress.moves == 0 && next_line_has_moves(*cursor) => Lead::Task,
            _ => continue,
        };
        let lead = Some(lead);
        return Line { lead, ..after };
    }
    list.go_back(progress);
    *cursor = start;
    line
}

fn next_line_has_moves(mut cursor: Cursor<'_>) -> bool {
    cursor.skip_line();
    cursor.bump();
    read_moves(&mut cursor, &mut MoveList::default()).is_read()
}

fn read_moves<'a>(cursor: &mut Cursor<'a>, list: &mut MoveList<'_>) -> Line<'a> {
    let mut line = Line::NO_MOVES;
    let (first, mut before, mut depth) = (list.len(), Token::End, 0_usize);
    cursor.skip(|token| {
        matches!(
            token,
            Token::Dash | Token::Arrow | Token::Symbol | Token::Dot
        )
    });
    while !cursor.at_line_end() {
        let (start, progress) = (*cursor, list.progress());
        if let Some(form) = one_or_more_moves(cursor, list) {
            // The towers' state, or the same move in other words, may follow a move.
            let is_again =
                list.progress().last.repeats(progress.last) && matches!(before, Token::Open(_));
            if line
                .form
                .is_some_and(|earlier| earlier != form || is_again && depth == 1)
            {
                list.go_back(progress);
                *cursor = start;
                line.rest = Rest::Remark;
                return line;
            }
            (line.form, before) = (Some(form), Token::End);
            continue;
        } else if cursor.attempt(grammar::numbering).is_some() {
            continue;
        }
        let moves = list.len() - first;
        match cursor.token {
            Token::Hash | Token::Comment if moves > 0 => return line,
            // Dots that touch a lone move, as in `A to C...`, are punctuation and not a gap.
            Token::Ellipsis
                if moves == 1 && before == Token::End && !prose::is_value(cursor.peek()) => {}
            Token::Ellipsis => line.gap = line.gap.or(Some(list.len())),
            // Empty brackets belong to a position.
            Token::Open(_) if cursor.peek() == Token::Close => break,
            Token::Open(_) if list.len() > 0 && is_cut_off(cursor.text_after()) => {
                line.rest = Rest::CutOff(cursor.rest());
                return line;
            }
            Token::Open(_) => depth += 1,
            Token::Close => depth = depth.saturating_sub(1),
            Token::Separator(_) | Token::Colon | Token::Hash | Token::Dot => {}
            Token::Dash if moves == 0 => {}
            token if is_padding(token) => cursor.skip(is_padding),
            _ => break,
        }
        if cursor.start == start.start {
            before = cursor.token;
            cursor.bump();
        }
    }
    if !cursor.at_line_end() {
        line.rest = rest(
            *cursor,
            line.form,
            before,
            list.len() - first > 1 || depth > 0,
        );
    }
    line
}

/// Whether the text ends inside the one move that a bracket has opened.
fn is_cut_off(rest: &str) -> bool {
    rest.len() < MAX_TUPLE_BYTES && !rest.trim_end().contains([']', ')', '}', '\n', '\r'])
}

/// What follows a line's moves, which have this `form`. `before` is the token just before it, and
/// `is_in_a_list` says that more moves on this line would be no surprise.
fn rest<'a>(cursor: Cursor<'a>, form: Option<Form>, before: Token, is_in_a_list: bool) -> Rest<'a> {
    let (text, tokens) = (cursor.rest(), cursor.rest_of_line().take(shape::MAX_PIECES));
    let tokens: Vec<Token> = tokens
        .filter(|token| !matches!(token, Token::Separator(_) | Token::Dot))
        .collect();
    let has = |wanted: fn(&Token) -> bool| tokens.iter().any(wanted);
    let has_prose =
        has(|token| matches!(token, Token::Word(Word::Other | Word::Moves | Word::Total)));
    let has_pair = has(|token| matches!(token, Token::Pair(..) | Token::Word(Word::Letters)));
    let values = tokens
        .iter()
        .filter(|&&token| prose::is_value(token))
        .count();
    let is_state =
        before == Token::Open('[') || has(|token| matches!(token, Token::Open('[') | Token::Colon));
    let is_short = tokens.len() <= MAX_BROKEN_TOKENS;
    let is_part_of_a_move = !has_prose
        && match cursor.token {
            Token::Word(Word::To | Word::From | Word::Disk) | Token::Arrow | Token::Dash => {
                is_short
            }
            Token::Letter(_) => !is_state,
            _ => false,
        };
    let is_broken = match form {
        None => return Rest::Broken(text),
        Some(_) if is_part_of_a_move => cursor.token != Token::Dash || values > 0,
        Some(_) if before == Token::Open('(') || cursor.token == Token::Dash => {
            return Rest::Remark;
        }
        Some(Form::Numbers) => (values > 0 || is_state) && !(is_in_a_list && has_prose),
        Some(Form::Other) => (is_short || is_in_a_list) && has_pair && !is_state,
    };
    let is_last = cursor.text_after()[text.len() - cursor.text().len()..]
        .trim_start()
        .is_empty();
    match is_broken {
        true if is_in_a_list
            && is_last
            && is_short
            && !has_prose
            && !tokens.contains(&Token::Close) =>
        {
            Rest::CutOff(text)
        }
        true => Rest::Broken(text),
        false if values > 1 && !is_state && Kind::of(text) == Some(Kind::Route) => {
            Rest::Stray(text)
        }
        false => Rest::Remark,
    }
}

fn one_or_more_moves(cursor: &mut Cursor<'_>, list: &mut MoveList<'_>) -> Option<Form> {
    let start = *cursor;
    let tuple = match cursor.token {
        Token::Separator(_) | Token::Close | Token::Dot => return None,
        Token::Word(Word::Move) if grammar::numbering(&mut { *cursor }).is_some() => return None,
        Token::Word(Word::Letters) => return run::read_letters(cursor, list).map(|()| Form::Other),
        Token::Open(_) => cursor.attempt(grammar::bracketed),
        _ => None,
    };
    match tuple.or_else(|| cursor.attempt(grammar::sentence)) {
        Some(written) => list.push(written, &start, cursor),
        None => run::read(cursor, list)?,
    }
    let is_worded = |c: char| c.is_alphabetic() || !c.is_ascii() || c == '>' || c == '-';
    Some(match start.up_to(cursor).contains(is_worded) {
        true => Form::Other,
        false => Form::Numbers,
    })
}
