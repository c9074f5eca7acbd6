//! Telling prose, which may be skipped, from a move that could not be read, which may not.

use super::grammar;
use super::lexer::Token;
use super::words::Word;

/// Whether `text`, up to its closing fence, defines a function.
pub(super) fn is_program(text: &str) -> bool {
    let block = text.split("```").next().unwrap_or_default();
    let opens_function = |word| matches!(word, "def" | "fn" | "func" | "function" | "void");
    text.len() > block.len() && block.split_whitespace().any(opens_function)
}

/// What a run of tokens holds.
#[derive(Default)]
pub(super) struct Signs {
    /// Words that are no part of any move.
    words: usize,
    /// Numbers, letters, sides and directions.
    values: usize,
    numbers: usize,
    /// The tower letters that stand alone, a bit each.
    letters: u8,
    pairs: usize,
    opens_with_verb: bool,
    ends_with_colon: bool,
    has_plural_disks: bool,
    has_all: bool,
    has_verb: bool,
    /// It speaks of a single disk, with or without a number.
    has_one: bool,
    has_destination: bool,
    has_title: bool,
    has_total: bool,
    has_plural_moves: bool,
    has_year: bool,
    has_list: bool,
    has_to: bool,
    /// How many values came before the end of the first `disk 3`.
    named_disk: Option<usize>,
    has_lettered_route: bool,
    has_other_route: bool,
}

impl Signs {
    pub fn of(tokens: impl Iterator<Item = Token>) -> Self {
        let mut signs = Self::default();
        let is_silent = |token| matches!(token, Token::Word(Word::Filler | Word::Tower));
        let mut before = [Token::End; 2];
        for token in tokens.filter(|&token| !is_silent(token)) {
            signs.note(before, token);
            before = [before[1], token];
        }
        signs.ends_with_colon = before[1] == Token::Colon;
        signs
    }

    fn note(&mut self, before: [Token; 2], token: Token) {
        let is_name = |token| grammar::name(token).is_some();
        let is_route = is_name(token)
            && (before[1] == Token::Word(Word::From)
                || is_name(before[0])
                    && (grammar::is_to(before[1]) || before[1] == Token::OtherArrow));
        self.has_lettered_route |= is_route && matches!(token, Token::Letter(_));
        self.has_other_route |= is_route;
        self.has_verb |= matches!(token, Token::Word(Word::Move | Word::Verb));
        self.has_one |= matches!(token, Token::Word(Word::Disk | Word::One));
        self.has_destination |= grammar::is_to(before[1]) && matches!(token, Token::Letter(_));
        match token {
            Token::Number(number) => {
                (self.values, self.numbers) = (self.values + 1, self.numbers + 1);
                self.has_year |= (1900..2200).contains(&number);
                self.has_list |= before[1] == Token::Open('[');
                if before[1] == Token::Word(Word::Disk) {
                    self.named_disk.get_or_insert(self.values);
                }
            }
            Token::Letter(b'N') => self.words += 1,
            Token::Letter(letter) => {
                self.values += 1;
                self.letters |= 1_u8.checked_shl((letter - b'A').into()).unwrap_or(0);
            }
            Token::Pair(from, to) => {
                self.values += 1;
                self.pairs += usize::from(from.max(to) <= b'D');
            }
            Token::Word(Word::Place(_) | Word::Direction | Word::Letters) => self.values += 1,
            Token::Word(Word::Move | Word::Verb) => self.opens_with_verb |= self.words == 0,
            Token::Word(Word::To) | Token::Arrow => self.has_to = true,
            Token::Word(Word::Disk | Word::From | Word::Via | Word::Step) => {}
            Token::Word(word) => {
                self.words += 1;
                self.has_plural_disks |= word == Word::Disks;
                self.has_all |= word == Word::All;
                self.has_title |= word == Word::Title;
                self.has_total |= word == Word::Total;
                self.has_plural_moves |= word == Word::Moves;
            }
            _ => {}
        }
    }

    /// Whether it is only punctuation.
    pub fn is_blank(&self) -> bool {
        self.words + self.values == 0 && !self.opens_with_verb
    }

    /// Whether it could follow a move without changing it.
    pub fn is_remark(&self) -> bool {
        self.values == 0 && !self.has_plural_disks
    }

    /// Whether a lone `A to C` after it is a move. After `3 disks:` or `Goal:` it is the task,
    /// and after `Total:` or `Time:` a lone `1,2` is a number.
    pub fn leads_to_a_move(&self) -> bool {
        self.values == 0 && !self.has_title && !self.has_total
    }

    /// Whether, above the moves, it says what they are for: `Move all disks from A to C`, or
    /// `Here is how to get from A to C:`.
    pub fn sets_the_task(&self) -> bool {
        self.named_disk.is_none() && (self.has_all || self.ends_with_colon && self.words > 0)
    }

    pub fn looks_like_a_move(&self) -> bool {
        let moves_a_disk = (self.named_disk)
            .is_some_and(|before| self.values > before || self.opens_with_verb || self.words < 2);
        // Three letters introduce the towers, and a year is part of a date.
        let is_heading = self.letters.count_ones() == 3 && self.numbers == 0 && !self.has_to
            || self.has_year && self.numbers == self.values;
        match self {
            _ if moves_a_disk => true,
            _ if self.has_plural_disks => {
                self.opens_with_verb && self.has_to && !self.ends_with_colon
            }
            _ if self.has_title || is_heading => false,
            _ if self.has_verb && self.has_one && self.has_destination => true,
            _ if self.has_lettered_route || self.has_list || self.pairs > 0 => true,
            _ if self.has_total || self.has_plural_moves => false,
            _ if self.words == 0 => self.values > 0 && !(self.values == 1 && self.ends_with_colon),
            _ => self.has_other_route || self.letters.count_ones() == 2,
        }
    }
}
