//! The ways to write one move.
//!
//! ```text
//! sentence = verb? number? number? size? disk? route via? tail?
//! tail     = disk  |  "(" disk ")"  |  "(" number "/" number ")"
//! route    = from? tower to tower  |  to tower (from tower)?  |  tower from tower  |  pair
//!          |  tower tower  |  tower disk to tower disk
//! record   = "{" (key ":" value)* "}"
//! tuple    = "[" disk? tower tower "]"
//! ```
//!
//! A function that finds nothing may leave the cursor anywhere: callers use `Cursor::attempt`.

use super::lexer::{Cursor, Token};
use super::words::{Code, ROLES, SIDES, Size, Word};

/// A move in the list's own names and numbers.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Written {
    pub disk: Option<u64>,
    pub size: Option<Size>,
    /// The number stands alone, so it may be the move's number and not a disk's.
    pub is_loose: bool,
    pub from: Option<Code>,
    pub to: Code,
}

impl Written {
    pub fn between(from: Code, to: Code) -> Self {
        Self {
            from: Some(from),
            to,
            ..Self::default()
        }
    }
}

/// What a key of a record, or the head of a column, announces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Field {
    Disk,
    From,
    To,
}

impl Field {
    pub fn named_by(tokens: impl Iterator<Item = Token>) -> Option<Self> {
        let mut found = None;
        for token in tokens {
            let field = match token {
                Token::Word(Word::Disk) => Self::Disk,
                Token::Word(Word::From) => Self::From,
                Token::Word(Word::To) => Self::To,
                Token::Word(Word::Place(name)) if name == ROLES[0] => Self::From,
                Token::Word(Word::Place(name)) if name == ROLES[2] => Self::To,
                Token::Word(Word::Tower) | Token::Hash | Token::Dot | Token::Dash => continue,
                _ if is_padding(token) => continue,
                _ => return None,
            };
            if found.replace(field).is_some() {
                return None;
            }
        }
        found
    }

    /// Reads this field's value into `written`.
    pub fn fill(self, written: &mut Written, cursor: &mut Cursor<'_>) -> Option<()> {
        match self {
            Self::Disk => {
                written.size = cursor.attempt(size);
                cursor.skip(|token| matches!(token, Token::Word(Word::Disk) | Token::Hash));
                written.disk = cursor.number();
                (written.disk.is_some() || written.size.is_some()).then_some(())?;
            }
            Self::From => written.from = Some(tower(cursor)?),
            Self::To => written.to = tower(cursor)?,
        }
        Some(())
    }
}

pub(super) fn is_padding(token: Token) -> bool {
    matches!(token, Token::Word(Word::Filler | Word::Verb | Word::Move))
}

pub(super) fn is_to(token: Token) -> bool {
    matches!(token, Token::Word(Word::To) | Token::Arrow | Token::Dash)
}

fn is_pause(token: Token) -> bool {
    matches!(token, Token::Separator(_) | Token::Colon)
}

fn is_filler(token: Token) -> bool {
    token == Token::Word(Word::Filler)
}

/// `1.`, `1)`, `(1)`, `#1`, `Step 1` or `Move 1:`.
pub(super) fn numbering(cursor: &mut Cursor<'_>) -> Option<()> {
    let after_move = cursor.eat(Token::Word(Word::Move));
    let is_named = cursor.eat(Token::Word(Word::Step)) | cursor.eat(Token::Hash);
    let is_bracketed = cursor.eat_if(|token| matches!(token, Token::Open(_)));
    cursor.number()?;
    let is_closed = cursor.eat(Token::Close);
    let is_marked = match is_bracketed {
        // `[2] [1] []` is a position.
        true => is_closed && !cursor.at_line_end() && !matches!(cursor.token, Token::Open(_)),
        false => is_closed || cursor.eat(Token::Dot) || after_move && cursor.eat(Token::Colon),
    };
    (is_named || is_marked).then_some(())
}

pub(super) fn sentence(cursor: &mut Cursor<'_>) -> Option<Written> {
    cursor.skip(is_padding);
    let mut written = cursor.attempt(clause);
    for _ in 0..2 {
        if written.is_some() {
            break;
        }
        let number = cursor.number()?;
        cursor.eat_if(|token| is_pause(token) || token == Token::Dash);
        written = cursor.attempt(|cursor| {
            cursor.eat(Token::Open('('));
            clause(cursor).map(|found| match found.disk {
                Some(_) => found,
                None => Written {
                    disk: Some(number),
                    is_loose: true,
                    ..found
                },
            })
        });
    }
    cursor.attempt(|cursor| cursor.eat(Token::Word(Word::Via)).then(|| tower(cursor))?);
    let written = written?;
    let is_numbered = written.disk.is_some() && !written.is_loose;
    Some(
        match cursor.attempt(|cursor| tail(cursor, is_numbered)).flatten() {
            None => written,
            disk => Written {
                disk,
                is_loose: false,
                ..written
            },
        },
    )
}

/// What may end a line after a move: its disk, unless it has one, or a count such as `(1/7)`.
fn tail(cursor: &mut Cursor<'_>, is_numbered: bool) -> Option<Option<u64>> {
    cursor.eat_if(|token| is_pause(token) || matches!(token, Token::Open(_)));
    let named = cursor.attempt(|cursor| disk(cursor).filter(|_| !is_numbered)?);
    if named.is_none() {
        cursor.number()?;
        cursor.eat(Token::Symbol).then(|| cursor.number())??;
        (cursor.token == Token::Close).then_some(())?;
    }
    cursor.skip(|token| matches!(token, Token::Close | Token::Dot));
    cursor.at_line_end().then_some(named)
}

fn clause(cursor: &mut Cursor<'_>) -> Option<Written> {
    cursor.skip(is_padding);
    if let Some(written) = cursor.attempt(tagged_route) {
        return Some(written);
    }
    let size = cursor.attempt(size);
    let Some(disk) = cursor.attempt(disk).or(size.and(Some(None))) else {
        return route(cursor);
    };
    // In `disk 1 (the smallest)`, the number is the one to check.
    cursor.attempt(|cursor| {
        cursor
            .eat(Token::Open('('))
            .then(|| cursor.skip(is_filler))?;
        self::size(cursor)?;
        cursor.eat(Token::Close).then_some(())
    });
    let is_link = |token| is_padding(token) || is_pause(token) || token == Token::Word(Word::Moves);
    cursor.skip(is_link);
    let both_ends = cursor.attempt(|cursor| {
        cursor.eat_if(|token| matches!(token, Token::Dash | Token::Arrow | Token::Open('(')));
        (cursor.attempt(route)).or_else(|| Some(Written::between(bare(cursor)?, bare(cursor)?)))
    });
    let written = both_ends.or_else(|| destination_first(cursor))?;
    let is_whole = disk.is_some() || size.is_some() || written.from.is_some();
    is_whole.then_some(Written {
        disk,
        size,
        ..written
    })
}

/// `largest`, `second-smallest`, or the `middle` of `middle disk`.
fn size(cursor: &mut Cursor<'_>) -> Option<Size> {
    let first = cursor.token;
    cursor.bump();
    match first {
        Token::Word(Word::Size(size)) => Some(size),
        Token::Word(Word::Ordinal(rank)) => {
            cursor.eat(Token::Dash);
            let Token::Word(Word::Size(size)) = cursor.token else {
                return None;
            };
            cursor.bump();
            Some(size.ranked(rank))
        }
        Token::Word(Word::Place(side)) if side == SIDES[1] => {
            (cursor.token == Token::Word(Word::Disk)).then_some(Size::Medium)
        }
        _ => None,
    }
}

/// `disk 3` or `Ring (R3)`; or `1 disk` or `the top disc`, which name none.
fn disk(cursor: &mut Cursor<'_>) -> Option<Option<u64>> {
    let is_quantity = cursor.eat_if(|token| {
        matches!(
            token,
            Token::Number(1) | Token::Letter(b'A') | Token::Word(Word::Count(1))
        )
    });
    cursor.eat(Token::Word(Word::Disk)).then_some(())?;
    let number = cursor.attempt(|cursor| {
        let is_bracketed = cursor.eat_if(|token| matches!(token, Token::Open(_)));
        cursor.skip(|token| {
            use Token::{Colon, Dot, Hash};
            matches!(
                token,
                Token::Word(Word::Disk | Word::Filler) | Hash | Colon | Dot
            )
        });
        let number = cursor.number()?;
        (!is_bracketed || cursor.eat(Token::Close)).then_some(number)
    });
    // In `1 disk 1 from A to C` the first number counts moves.
    (!is_quantity || number.is_none()).then_some(number)
}

/// `A1 -> C1`, where each tower has the disk's number.
fn tagged_route(cursor: &mut Cursor<'_>) -> Option<Written> {
    let end = |cursor: &mut Cursor<'_>| {
        let tower = bare(cursor).filter(u8::is_ascii_uppercase)?;
        Some((tower, cursor.number()?))
    };
    let (from, disk) = end(cursor)?;
    cursor.eat_if(is_to).then_some(())?;
    let (to, _) = end(cursor).filter(|&(_, again)| again == disk)?;
    let disk = Some(disk);
    Some(Written {
        disk,
        ..Written::between(from, to)
    })
}

fn route(cursor: &mut Cursor<'_>) -> Option<Written> {
    if let Token::Pair(from, to) = cursor.token {
        cursor.bump();
        return Some(Written::between(from, to));
    }
    let is_marked = cursor.eat(Token::Word(Word::From));
    cursor.eat_if(|token| is_marked && token == Token::Colon);
    let from = tower(cursor)?;
    // Only in English, since one language's word for "from" is another's for "to".
    if !is_marked && !from.is_ascii_digit() && cursor.text() == "from" {
        cursor.bump();
        let start = tower(cursor).filter(|_| !is_to(cursor.token))?;
        return Some(Written::between(start, from));
    }
    cursor.attempt(|cursor| {
        cursor.skip(|token| is_padding(token) || matches!(token, Token::Separator(_)));
        (cursor.token == Token::Word(Word::To)).then_some(())
    });
    cursor.eat_if(is_to).then_some(())?;
    cursor.eat(Token::Colon);
    // In `1 - A to C` the number is not a tower.
    let to = tower(cursor).filter(|to| to.is_ascii_digit() == from.is_ascii_digit())?;
    Some(Written::between(from, to))
}

fn destination_first(cursor: &mut Cursor<'_>) -> Option<Written> {
    cursor.eat_if(is_to).then_some(())?;
    cursor.eat(Token::Colon);
    let is_called_a_tower = (cursor.rest_of_line().take(3)).any(|t| t == Token::Word(Word::Tower));
    let to = tower(cursor)?;
    let from = cursor.attempt(|cursor| {
        cursor.eat_if(is_pause);
        cursor.eat(Token::Word(Word::From)).then_some(())?;
        cursor.eat(Token::Colon);
        tower(cursor)
    });
    // `Disk 1 to the left` may mean one step that way.
    let may_be_direction = matches!(to, b'l' | b'r' | b'L' | b'R') && !is_called_a_tower;
    (from.is_some() || !may_be_direction).then_some(Written {
        from,
        to,
        ..Written::default()
    })
}

/// `A`, `peg 1`, `the left rod`, `destination (P3)` or `A (source)`.
fn tower(cursor: &mut Cursor<'_>) -> Option<Code> {
    cursor.skip(is_filler);
    cursor.eat(Token::Word(Word::Tower));
    let place = place(cursor);
    let Some(name) = cursor.attempt(|cursor| label(cursor, place.is_some())) else {
        cursor.eat(Token::Word(Word::Tower));
        return place;
    };
    cursor.attempt(|cursor| {
        cursor
            .eat(Token::Open('('))
            .then(|| self::place(cursor))??;
        cursor.eat(Token::Close).then_some(())
    });
    Some(name)
}

fn place(cursor: &mut Cursor<'_>) -> Option<Code> {
    let Token::Word(Word::Place(name)) = cursor.token else {
        return None;
    };
    cursor.bump();
    Some(name)
}

fn label(cursor: &mut Cursor<'_>, after_place: bool) -> Option<Code> {
    let is_noun = |token| matches!(token, Token::Word(Word::Tower) | Token::Hash);
    cursor.skip(is_noun);
    let is_bracketed = cursor.eat_if(|token| matches!(token, Token::Open('(' | '[')));
    cursor.skip(is_noun);
    let name = name(cursor.token).filter(|_| !matches!(cursor.token, Token::Word(_)))?;
    cursor.bump();
    // In `left to right 2. left to middle` the number belongs to the next move.
    let is_numbering = after_place
        && name.is_ascii_digit()
        && cursor.token == Token::Dot
        && matches!(cursor.peek(), Token::Word(_));
    match is_bracketed {
        true => cursor.eat(Token::Close).then_some(name),
        false => (!is_numbering).then_some(name),
    }
}

/// The tower that one token could name.
pub(super) fn name(token: Token) -> Option<Code> {
    match token {
        Token::Number(digit @ 0..=9) => Some(b'0' + digit as u8),
        Token::Letter(name) | Token::Word(Word::Place(name)) => Some(name),
        _ => None,
    }
}

/// A tower with no label but its noun.
pub(super) fn bare(cursor: &mut Cursor<'_>) -> Option<Code> {
    cursor.eat(Token::Word(Word::Tower));
    let name = name(cursor.token)?;
    cursor.bump();
    Some(name)
}

/// A record or a tuple. Pretty-printed JSON spreads one over several lines.
pub(super) fn bracketed(cursor: &mut Cursor<'_>) -> Option<Written> {
    cursor.wraps = true;
    cursor.bump();
    let written = cursor.attempt(tuple).or_else(|| record(cursor))?;
    cursor.wraps = false;
    cursor.bump();
    Some(written)
}

fn tuple(cursor: &mut Cursor<'_>) -> Option<Written> {
    let towers = |cursor: &mut Cursor<'_>| {
        let from = bare(cursor)?;
        cursor.eat(Token::Separator(','));
        let to = bare(cursor).filter(|to| from.is_ascii_digit() || !to.is_ascii_digit())?;
        cursor.eat(Token::Separator(','));
        (cursor.token == Token::Close).then(|| Written::between(from, to))
    };
    cursor.attempt(towers).or_else(|| {
        let disk = Some(cursor.number()?);
        cursor.eat(Token::Separator(','));
        towers(cursor).map(|written| Written { disk, ..written })
    })
}

fn record(cursor: &mut Cursor<'_>) -> Option<Written> {
    let ends_entry = |token| matches!(token, Token::Separator(_) | Token::Close);
    let is_text = |token| !ends_entry(token) && !matches!(token, Token::Open(_) | Token::End);
    let mut written = Written::default();
    let mut seen = [false; 3];
    while cursor.token != Token::Close {
        let key = cursor.rest_of_line();
        let field = Field::named_by(key.take_while(|&token| token != Token::Colon).take(4));
        cursor.skip(|token| is_text(token) && token != Token::Colon);
        match field.filter(|_| cursor.eat(Token::Colon)) {
            Some(field) if std::mem::replace(&mut seen[field as usize], true) => return None,
            Some(field) => field.fill(&mut written, cursor)?,
            None => cursor.skip(is_text),
        }
        ends_entry(cursor.token).then_some(())?;
        cursor.eat_if(|token| token != Token::Close);
    }
    let [disk, from, to] = seen;
    (to && (from || disk)).then_some(written)
}
