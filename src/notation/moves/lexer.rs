//! Text as tokens. A cursor is cheap to copy, which is how the grammar looks ahead.

use super::words;
use super::words::{Name, Word};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Token {
    Number(u64),
    Letter(Name),
    /// Two letters that may be a whole move, as `AC` is.
    Pair(Name, Name),
    Word(Word),
    Open(char),
    Close,
    /// A comma, a semicolon or a bar.
    Separator(char),
    /// `:` or `=`.
    Colon,
    Dot,
    Ellipsis,
    Hash,
    /// `//`.
    Comment,
    Dash,
    Arrow,
    /// An arrow that points left or both ways.
    OtherArrow,
    Symbol,
    LineEnd,
    End,
}

#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    text: &'a str,
    /// Where the token starts and ends, in bytes.
    pub start: usize,
    end: usize,
    pub token: Token,
    /// Line ends passed so far.
    pub lines: usize,
    /// Whether line ends count as spaces, as they do inside one move's brackets.
    pub wraps: bool,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self::at(text, 0)
    }

    pub fn at(text: &'a str, start: usize) -> Self {
        let mut cursor = Self {
            text,
            start,
            end: start,
            token: Token::End,
            lines: 0,
            wraps: false,
        };
        cursor.bump();
        cursor
    }

    pub fn bump(&mut self) {
        loop {
            self.lines += usize::from(self.token == Token::LineEnd);
            (self.start, self.token, self.end) = next_token(self.text, self.end);
            if !(self.wraps && self.token == Token::LineEnd) {
                return;
            }
        }
    }

    pub fn peek(mut self) -> Token {
        self.bump();
        self.token
    }

    pub fn eat(&mut self, token: Token) -> bool {
        self.eat_if(|found| found == token)
    }

    pub fn eat_if(&mut self, wanted: impl Fn(Token) -> bool) -> bool {
        let found = wanted(self.token);
        if found {
            self.bump();
        }
        found
    }

    pub fn skip(&mut self, unwanted: impl Fn(Token) -> bool) {
        while self.eat_if(&unwanted) {}
    }

    pub fn number(&mut self) -> Option<u64> {
        let Token::Number(number) = self.token else {
            return None;
        };
        self.bump();
        Some(number)
    }

    /// Runs `parse`, and goes back if it finds nothing.
    pub fn attempt<T>(&mut self, parse: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let before = *self;
        let found = parse(self);
        if found.is_none() {
            *self = before;
        }
        found
    }

    pub fn at_line_end(&self) -> bool {
        matches!(self.token, Token::LineEnd | Token::End)
    }

    pub fn skip_line(&mut self) {
        self.skip(|token| !matches!(token, Token::LineEnd | Token::End));
    }

    /// The tokens from here to the end of the line.
    pub fn rest_of_line(mut self) -> impl Iterator<Item = Token> + Clone + 'a {
        std::iter::from_fn(move || {
            let token = (!self.at_line_end()).then_some(self.token)?;
            self.bump();
            Some(token)
        })
    }

    /// The text from the end of this token to the end of its line, which is the next line when
    /// the token is a line end.
    pub fn line_after(&self) -> &'a str {
        first_line(self.text_after())
    }

    pub fn text_after(&self) -> &'a str {
        &self.text[self.end..]
    }
}

pub(super) fn first_line(text: &str) -> &str {
    text.split(is_line_end).next().unwrap_or_default()
}

pub(super) fn is_line_end(character: char) -> bool {
    matches!(character, '\n' | '\r' | '\u{2028}' | '\u{2029}')
}

/// Spaces, quotes and Markdown's or LaTeX's marks, none of which change a move.
fn is_blank(character: char) -> bool {
    match character {
        ' ' | '\t' | '\'' | '"' | '*' | '_' | '`' | '$' | '\\' | '\0' | '\u{1a}' => true,
        _ if character.is_ascii() => matches!(character, '\u{b}' | '\u{c}'),
        '‘' | '’' | '“' | '”' | '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{fe0f}' => true,
        _ => character.is_whitespace() && !is_line_end(character),
    }
}

fn span(text: &str, within: impl Fn(char) -> bool) -> usize {
    text.find(|c| !within(c)).unwrap_or(text.len())
}

fn next_token(text: &str, mut start: usize) -> (usize, Token, usize) {
    loop {
        start += span(&text[start..], is_blank);
        // A terminal's colour code.
        let Some(code) = text[start..].strip_prefix("\u{1b}[") else {
            break;
        };
        let digits = span(code, |c| c.is_ascii_digit() || c == ';');
        start += 2 + digits + usize::from(code[digits..].starts_with('m'));
    }
    let rest = &text[start..];
    let Some(first) = rest.chars().next() else {
        return (start, Token::End, start);
    };
    let one = |token| (token, first.len_utf8());
    let (token, length) = match first {
        '0'..='9' => number(rest),
        _ if first.is_alphabetic() => word(rest),
        '\r' if rest.starts_with("\r\n") => (Token::LineEnd, 2),
        _ if is_line_end(first) => one(Token::LineEnd),
        '(' | '[' | '{' => one(Token::Open(first)),
        ')' | ']' | '}' => one(Token::Close),
        ',' | ';' | '|' => one(Token::Separator(first)),
        ':' => one(Token::Colon),
        '.' if rest.starts_with("..") => (Token::Ellipsis, span(rest, |c| c == '.')),
        '…' => one(Token::Ellipsis),
        '.' | '!' | '•' | '·' | '◦' | '▪' | '\u{20e3}' => one(Token::Dot),
        '#' => one(Token::Hash),
        '/' if rest.starts_with("//") => (Token::Comment, 2),
        '→' | '⟶' | '⇒' | '⟹' | '➔' | '➜' | '➝' | '➞' | '➡' | '⇨' | '↦' => {
            one(Token::Arrow)
        }
        '←' | '⟵' | '⇐' | '⬅' | '↔' | '<' => one(Token::OtherArrow),
        _ if is_shaft(first) || first == '>' => arrow(rest),
        _ => one(Token::Symbol),
    };
    (start, token, start + length)
}

fn is_shaft(character: char) -> bool {
    matches!(character, '-' | '=' | '−' | '─' | '\u{2010}'..='\u{2015}')
}

fn arrow(text: &str) -> (Token, usize) {
    let shaft = span(text, is_shaft);
    match span(&text[shaft..], |c| c == '>') {
        0 if text.starts_with('=') => (Token::Colon, shaft),
        0 => (Token::Dash, shaft),
        head => (Token::Arrow, shaft + head),
    }
}

fn number(text: &str) -> (Token, usize) {
    let digits = span(text, |c| c.is_ascii_digit());
    let value = text[..digits].parse().unwrap_or(u64::MAX);
    // Spreadsheets and data frames write whole numbers as 1.0.
    let zeros = text[digits..].strip_prefix('.').map_or(0, |fraction| {
        let length = span(fraction, |c| c.is_ascii_digit());
        let is_zero = length > 0 && length == span(fraction, |c| c == '0');
        if is_zero { 1 + length } else { 0 }
    });
    (Token::Number(value), digits + zeros)
}

fn word(text: &str) -> (Token, usize) {
    let length = word_length(text);
    let is_numbered = text[length..].starts_with(|c: char| c.is_ascii_digit());
    let is_tower = |letter: u8| matches!(letter, b'a'..=b'h' | b'A'..=b'H');
    let token = match text.as_bytes()[..length] {
        [b'a'] | [b'b' | b'B' | b'h' | b'H', b'e'] if starts_prose(&text[length..]) => {
            Token::Word(Word::Other)
        }
        [b'p' | b'P' | b't' | b'T'] if is_numbered => Token::Word(Word::Tower),
        [b'r' | b'R' | b'd' | b'D'] if is_numbered => Token::Word(Word::Disk),
        [letter] if !letter.eq_ignore_ascii_case(&b'i') => {
            Token::Letter(letter.to_ascii_uppercase())
        }
        [from, to] if is_tower(from) && is_tower(to) => {
            Token::Pair(from.to_ascii_uppercase(), to.to_ascii_uppercase())
        }
        ref letters => match (words::meaning(&text[..length]), letters) {
            (Word::Other | Word::Letters, &[from @ b'A'..=b'Z', to @ b'A'..=b'Z']) => {
                Token::Pair(from, to)
            }
            (meaning, _) => Token::Word(meaning),
        },
    };
    (token, length)
}

/// Tells the English words "a", "be" and "he" from towers.
fn starts_prose(text: &str) -> bool {
    let next = text.strip_prefix(' ').unwrap_or_default();
    let next = &next[..word_length(next)];
    next.len() > 2 && words::meaning(next) == Word::Other
}

/// `fromPeg` is two words, and `don't` is one.
fn word_length(text: &str) -> usize {
    let mut was_lower = false;
    for (index, character) in text.char_indices() {
        let continues = match character {
            '\'' | '’' => text[index + character.len_utf8()..].starts_with(char::is_lowercase),
            // An accent, saved apart from its letter.
            '\u{300}'..='\u{36f}' => index > 0,
            _ => character.is_alphabetic() && !(was_lower && character.is_uppercase() && index > 1),
        };
        if !continues {
            return index;
        }
        was_lower = character.is_lowercase();
    }
    text.len()
}
