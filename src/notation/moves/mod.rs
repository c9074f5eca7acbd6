//! Reading a list of moves, as people and their programs write them.

mod decode;
mod excerpt;
mod grammar;
mod lexer;
mod line;
mod list;
mod naming;
mod pictures;
mod prose;
mod run;
mod table;
mod words;

pub use decode::decode;
pub(crate) use list::{Entry, MoveList};
pub(crate) use naming::Naming;

use crate::words::{listed, quoted};
use lexer::{Cursor, Token};
use line::Outcome;
use pictures::Pictures;
use prose::Signs;
use table::Table;

/// A note names this many skipped lines, and counts the rest.
const LINES_NAMED: usize = 5;

/// Why a text is not a list of moves.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Line {line}: {cause}")]
pub struct ReadError {
    line: usize,
    cause: Cause,
}

impl ReadError {
    /// The line at fault, from 1.
    pub fn line(&self) -> usize {
        self.line
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Cause {
    #[error(
        "{0} can’t be read as a move. Write a move like “A to C” or “Move disk 1 from A to C”, \
         with nothing else on the line. If this line is not a move, take it out."
    )]
    NotAMove(String),
    #[error("{0} is not a move, and no other line has one. Write each move like “A to C”.")]
    NoMoves(String),
    #[error(
        "There is no tower “{name}”. The towers are {known}. If there should be more, give the \
         number of towers."
    )]
    UnknownTower { name: String, known: String },
    #[error("This is not a text file. Save it as plain text or CSV, and try again.")]
    NotText,
}

/// Line `number` of `text`, counted from 1 as the checker counts them.
///
/// ```
/// assert_eq!(hanoi::line_of("AB\r\nAC\rBC", 3), Some("BC"));
/// ```
pub fn line_of(text: &str, number: usize) -> Option<&str> {
    let mut lines = text
        .split("\r\n")
        .flat_map(|part| part.split(lexer::is_line_end));
    lines.nth(number.checked_sub(1)?)
}

pub(crate) fn read(text: &str) -> Result<MoveList, ReadError> {
    let is_binary = |c: char| matches!(c, '\u{1}'..='\u{6}' | '\u{e}'..='\u{19}');
    if text.starts_with("%PDF") || text.chars().take(1000).any(is_binary) {
        let cause = Cause::NotText;
        return Err(ReadError { line: 1, cause });
    }
    let excerpt = excerpt::find(text);
    let mut reader = Reader {
        is_list: excerpt.is_list,
        ..Reader::default()
    };
    reader.list.first_line = excerpt.first_line;
    reader.list.notes.extend(excerpt.note);

    let (mut cursor, mut line) = (Cursor::new(excerpt.text), lexer::first_line(excerpt.text));
    while cursor.token != Token::End {
        reader.read_line(&mut cursor, line)?;
        cursor.skip_line();
        line = cursor.line_after();
        cursor.bump();
    }
    reader.finish()
}

/// A line, by its number and text.
type Place<'a> = (usize, &'a str);

#[derive(Default)]
struct Reader<'a> {
    list: MoveList,
    /// The text is the inside of `moves = [...]`, where `#` starts a comment.
    is_list: bool,
    table: Option<Table>,
    pictures: Pictures<'a>,
    in_fence: bool,
    /// The fence holds source code, and not what that printed.
    in_program: bool,
    /// The first few lines with prose that was passed over, and how many there are in all.
    skipped: Vec<Place<'a>>,
    skipped_count: usize,
    /// Numbers alone on their lines, above the moves.
    counts: Vec<Place<'a>>,
    /// The number of moves, alone on a line below them.
    total: Option<(Place<'a>, usize)>,
}

impl<'a> Reader<'a> {
    fn read_line(&mut self, cursor: &mut Cursor<'a>, line: &'a str) -> Result<(), ReadError> {
        let (start, place) = (*cursor, (self.list.first_line + cursor.lines, line));
        let (progress, moves_before) = (self.list.progress(), self.list.moves().len());
        let is_fence = line.trim_start().starts_with("```") && start.rest_of_line().count() < 2;
        let is_comment = self.is_list && matches!(start.token, Token::Hash | Token::Comment);
        if is_fence {
            self.in_fence = !self.in_fence;
            self.in_program = self.in_fence && prose::is_program(start.text_after());
        }
        if start.at_line_end() || is_fence || is_comment {
            return Ok(());
        } else if self.in_program || self.pictures.take(start, place, moves_before) {
            return self.skip(place);
        }
        if let Some(written) = self.table.as_ref().and_then(|table| table.row(line)) {
            self.list.push(written, start.lines);
            return Ok(());
        }
        let is_row = self.table.as_ref().is_some_and(|table| table.claims(line));
        if (moves_before == 0 || is_row) && self.read_header(start, line) {
            return Ok(());
        }
        match (!is_row).then(|| line::read(cursor, &mut self.list)) {
            Some(Outcome::Read) => return Ok(()),
            Some(Outcome::ReadInPart) => return self.skip(place),
            Some(Outcome::Failed) | None => {}
        }

        let is_broken_off = moves_before > 0 && self.list.moves().len() > moves_before;
        self.list.go_back(progress);
        let signs = Signs::of(start.rest_of_line());
        *cursor = start;
        let mut after_colon = |cursor: &mut _| line::read_after_colon(cursor, &mut self.list);
        match lone_number(start) {
            _ if signs.is_blank() => Ok(()),
            Some(number) => self.note_count(place, number),
            None if !is_row && cursor.attempt(&mut after_colon).is_some() => self.skip(place),
            None if moves_before == 0 && signs.sets_the_task() => self.skip(place),
            None if signs.looks_like_a_move() || is_broken_off => Err(not_a_move(place)),
            None => self.skip(place),
        }
    }

    fn read_header(&mut self, mut cursor: Cursor<'_>, line: &str) -> bool {
        cursor.skip_line();
        while cursor.token == Token::LineEnd && cursor.peek() == Token::LineEnd {
            cursor.bump();
        }
        let Some(table) = Table::headed_by(line, cursor.line_after()) else {
            return false;
        };
        self.table = Some(table);
        true
    }

    /// A program may print its disks and its count above the moves, and its count below.
    fn note_count(&mut self, place: Place<'a>, number: u64) -> Result<(), ReadError> {
        let moves = self.list.moves().len();
        match self.counts[..] {
            [first, _] if moves == 0 => return Err(not_a_move(first)),
            _ if moves == 0 => self.counts.push(place),
            _ if number == moves as u64 && self.total.is_none() => {
                self.total = Some((place, moves))
            }
            _ => return Err(not_a_move(place)),
        }
        Ok(())
    }

    fn skip(&mut self, place: Place<'a>) -> Result<(), ReadError> {
        self.skipped_count += 1;
        if self.skipped.len() < LINES_NAMED {
            self.skipped.push(place);
        }
        Ok(())
    }

    fn finish(mut self) -> Result<MoveList, ReadError> {
        let moves = self.list.moves().len();
        if let Some((place, _)) = self.total.filter(|&(_, counted)| counted != moves) {
            return Err(not_a_move(place));
        }
        if let Some(place) = self.pictures.stray(moves) {
            return Err(not_a_move(place));
        }
        let Some(&(line, text)) = self.skipped.first() else {
            return Ok(self.list);
        };
        if moves == 0 && self.table.is_none() {
            let cause = Cause::NoMoves(quoted(text));
            return Err(ReadError { line, cause });
        }
        let mut lines: Vec<String> = self.skipped.iter().map(|(n, _)| n.to_string()).collect();
        let more = self.skipped_count - lines.len();
        lines.extend((more > 0).then(|| format!("{more} more")));
        self.list.notes.push(match self.skipped_count {
            1 => format!(
                "Skipped words on line {line} that are not moves: {}.",
                quoted(text)
            ),
            _ => format!(
                "Skipped words on lines {} that are not moves.",
                listed(lines, "and")
            ),
        });
        Ok(self.list)
    }
}

fn lone_number(line: Cursor<'_>) -> Option<u64> {
    let mut tokens = (line.rest_of_line()).filter(|token| !matches!(token, Token::Separator(_)));
    match (tokens.next(), tokens.next()) {
        (Some(Token::Number(number)), None) => Some(number),
        _ => None,
    }
}

fn not_a_move((line, text): Place<'_>) -> ReadError {
    let cause = Cause::NotAMove(quoted(text));
    ReadError { line, cause }
}
