//! Text as tokens. A cursor is cheap to copy, which is how the grammar looks ahead.

use super::dictionary;
use super::languages::PARTICLES;
use super::words::{Code, Word};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Token {
    Number(u64),
    Letter(Code),
    /// Two letters that may be a whole move, as `AC` is.
    Pair(Code, Code),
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
    LeftArrow,
    TwoWayArrow,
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
            let before = self.token;
            (self.start, self.token, self.end) = next_token(self.text, self.end);
            if matches!(before, Token::Arrow | Token::Word(Word::To)) {
                self.split_if_run_together(before);
            }
            if !(self.wraps && self.token == Token::LineEnd) {
                return;
            }
        }
    }

    /// In `A->CA->B`, the `CA` is the end of one move and the start of the next.
    fn split_if_run_together(&mut self, link: Token) {
        let first = match self.token {
            Token::Pair(first, _) => Token::Letter(first),
            Token::Number(both) if self.text().len() == 2 => Token::Number(both / 10),
            _ => return,
        };
        if next_token(self.text, self.end).1 == link {
            (self.token, self.end) = (first, self.start + 1);
        }
    }

    /// The token as it was written.
    pub fn text(&self) -> &'a str {
        &self.text[self.start..self.end]
    }

    /// The text from this token to the end of its line.
    pub fn rest(&self) -> &'a str {
        first_line(&self.text[self.start..])
    }

    /// The text from this token up to a later one.
    pub fn up_to(&self, later: &Self) -> &'a str {
        &self.text[self.start..later.start]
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
        '‘' | '’' | '“' | '”' | '„' | '«' | '»' | '「' | '」' => true,
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{fe0f}' => true,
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
        '0'..='9' => timestamp(rest).map_or_else(
            || number(rest),
            |length| (Token::Word(Word::Filler), length),
        ),
        '０'..='９' => wide_number(rest),
        'Ａ'..='Ｚ' => one(Token::Letter(b'A' + (first as u32 - 'Ａ' as u32) as u8)),
        _ if first.is_alphabetic() => word(rest),
        '\r' if rest.starts_with("\r\n") => (Token::LineEnd, 2),
        _ if is_line_end(first) => one(Token::LineEnd),
        '(' | '[' | '{' => one(Token::Open(first)),
        '（' | '【' => one(Token::Open('(')),
        ')' | ']' | '}' | '）' | '】' => one(Token::Close),
        ',' | ';' | '|' => one(Token::Separator(first)),
        '，' | '、' | '；' => one(Token::Separator(',')),
        ':' | '：' => one(Token::Colon),
        '.' if rest.starts_with("..") => (Token::Ellipsis, span(rest, |c| c == '.')),
        '.' if rest.starts_with(". . .") => (Token::Ellipsis, ". . .".len()),
        '…' | '⋮' | '⋯' => (Token::Ellipsis, span(rest, |c| c == first)),
        '.' | '!' | '。' | '！' | '•' | '·' | '◦' | '▪' | '\u{20e3}' => one(Token::Dot),
        '#' => one(Token::Hash),
        '/' if rest.starts_with("//") => (Token::Comment, 2),
        '→' | '⟶' | '⇒' | '⟹' | '➔' | '➜' | '➝' | '➞' | '➡' | '⇨' | '↦' => {
            one(Token::Arrow)
        }
        '←' | '⟵' | '⇐' | '⬅' => one(Token::LeftArrow),
        '↔' | '⇄' | '⇔' => one(Token::TwoWayArrow),
        '<' => match arrow(&rest[1..]) {
            (Token::Arrow, length) => (Token::TwoWayArrow, 1 + length),
            (_, length) => (Token::LeftArrow, 1 + length),
        },
        _ if is_shaft(first) || first == '>' => arrow(rest),
        _ => one(Token::Symbol),
    };
    // An accent may be alphabetic and yet begin no word. An empty token would be read for ever.
    (start, token, start + length.max(first.len_utf8()))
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

/// The length of a log's date or time, which could otherwise pass for a move.
fn timestamp(text: &str) -> Option<usize> {
    let fits = |form: &&str| {
        let is_same =
            |(wanted, found): (u8, u8)| found == wanted || wanted == b'0' && found.is_ascii_digit();
        text.len() >= form.len() && form.bytes().zip(text.bytes()).all(is_same)
    };
    let forms = ["0000-00-00", "00:00:00.000", "00:00:00,000", "00:00:00"];
    forms.into_iter().find(fits).map(str::len)
}

fn wide_number(text: &str) -> (Token, usize) {
    let length = span(text, |c| matches!(c, '０'..='９'));
    let digits = text[..length].chars().map(|c| c as u64 - '０' as u64);
    let value = digits.fold(0, |value: u64, digit| {
        value.saturating_mul(10).saturating_add(digit)
    });
    (Token::Number(value), length)
}

fn word(text: &str) -> (Token, usize) {
    let length = word_length(text);
    let is_numbered = text[length..]
        .trim_start_matches('_')
        .starts_with(|c: char| c.is_ascii_digit());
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
        [b'd' | b'D', b'e' | b'a'] if precedes_a_tower(&text[length..]) => Token::Word(Word::From),
        [from, to] if is_tower(from) && is_tower(to) => {
            Token::Pair(from.to_ascii_uppercase(), to.to_ascii_uppercase())
        }
        ref letters => match (dictionary::meaning(&text[..length]), letters) {
            (Word::Other | Word::Letters | Word::From, &[from @ b'A'..=b'Z', to @ b'A'..=b'Z']) => {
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
    next.len() > 2 && dictionary::meaning(next) == Word::Other
}

/// Tells "de" and "da", which mean "from", from pairs in a list of pairs.
fn precedes_a_tower(text: &str) -> bool {
    let next = text.trim_start_matches([' ', ':', ',', ';', '\t', '|', '"', '\'', '[', '(', '*']);
    let is_pair =
        |word: &str| word.len() == 2 && word.bytes().all(|b| matches!(b | 32, b'a'..=b'h'));
    next.starts_with(char::is_alphanumeric) && !is_pair(&next[..word_length(next)])
}

/// Chinese, Japanese and Korean, whose words run on into one another and into other scripts.
pub(super) fn is_unspaced(character: char) -> bool {
    matches!(character, '\u{2e80}'..='\u{d7af}') && character.is_alphabetic()
}

fn unspaced_length(text: &str) -> usize {
    let particle = |at: usize| PARTICLES.iter().find(|&word| text[at..].starts_with(word));
    let ends_word =
        |&(at, character): &(usize, char)| !is_unspaced(character) || particle(at).is_some();
    match particle(0) {
        Some(word) => word.len(),
        None => text
            .char_indices()
            .find(ends_word)
            .map_or(text.len(), |(at, _)| at),
    }
}

/// `fromPeg` and `CMove` are two words each, and `don't` is one.
fn word_length(text: &str) -> usize {
    match text.as_bytes() {
        [b'A'..=b'Z', b'A'..=b'Z', b'a'..=b'z', b'a'..=b'z', ..] => return 1,
        _ if text.starts_with(is_unspaced) => return unspaced_length(text),
        _ => {}
    }
    let mut was_lower = false;
    for (index, character) in text.char_indices() {
        let continues = match character {
            '\'' | '’' => text[index + character.len_utf8()..].starts_with(char::is_lowercase),
            // An accent, saved apart from its letter.
            '\u{300}'..='\u{36f}' => index > 0,
            _ if is_unspaced(character) => false,
            _ => character.is_alphabetic() && !(was_lower && character.is_uppercase() && index > 1),
        };
        if !continues {
            return index;
        }
        was_lower = character.is_lowercase();
    }
    text.len()
}
