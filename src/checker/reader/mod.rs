//! Reading moves, as people and their programs write them. It leaves towers and disks as they were
//! written, and keeps the lines between the moves, for the checker to weigh.
//!
//! | Module | Reads |
//! |---|---|
//! | `excerpt` | The part of a chatbot's reply that is its answer |
//! | `scanner` | Each line, by the first of the next four that can |
//! | `table` | A row under a header |
//! | `brief` | A disk and its goal, or two digits, if most lines are that |
//! | `template` | A program's sentence, in any language, by its shape |
//! | `line`, `grammar` | Pairs, tuples, JSON and people's sentences |
//! | `code`, `prose`, `heading` | The other lines |

mod between;
mod brief;
mod code;
mod dictionary;
mod error;
mod excerpt;
mod grammar;
mod heading;
mod languages;
mod lexer;
mod line;
mod list;
mod name;
mod pictures;
mod prose;
mod repeats;
mod run;
mod scanner;
mod shape;
mod survey;
mod table;
mod template;
mod tower_label;
mod words;

pub(crate) use between::MAX_KEPT;
pub(crate) use code::is_source;
pub use error::{ReadCause, ReadError};
pub(crate) use heading::{End, Heading};
pub(crate) use list::{Break, Entry, Label, MAX_NAMES, MoveList, Place};
pub(crate) use name::Name;
pub(crate) use prose::{Kind, SkippedLine};
pub(crate) use shape::{counter, open_alike};
pub use tower_label::TowerLabel;
pub(crate) use words::{Code, ROLES, SIDES, Size};

use scanner::Scanner;
use survey::Survey;

/// Line `number` of `text`, counted from 1 as the checker counts them.
///
/// ```
/// assert_eq!(hanoi::checker::line_of("AB\r\nAC\rBC", 3), Some("BC"));
/// ```
pub fn line_of(text: &str, number: usize) -> Option<&str> {
    lines(text).nth(number.checked_sub(1)?)
}

/// The lines of `text`, as the checker counts them.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    (text.split("\r\n")).flat_map(|part| part.split(lexer::is_line_end))
}

/// Where `part`, which is a slice of `text`, begins in it.
pub(crate) fn offset(part: &str, text: &str) -> usize {
    (part.as_ptr().addr().saturating_sub(text.as_ptr().addr())).min(text.len())
}

/// Every move in `text`, which is for a puzzle with this many `towers`.
pub(crate) fn read(text: &str, towers: usize) -> Result<MoveList<'_>, ReadError> {
    read_into(text, towers, MoveList::default())
}

/// Where the move at `index` is. To save memory a list does not say, so this reads up to it again.
pub(crate) fn locate(text: &str, towers: usize, index: usize) -> Place {
    let mut list = MoveList::default();
    list.sought = Some(index);
    read_into(text, towers, list)
        .map(|list| list.found)
        .unwrap_or_default()
}

/// Once a text gives a `moves = [...]`, whatever else came before that is working, and is not read.
fn read_into<'a>(
    text: &'a str,
    towers: usize,
    mut list: MoveList<'a>,
) -> Result<MoveList<'a>, ReadError> {
    if is_binary(text) {
        return Err(ReadCause::NotText.on(1));
    }
    let answer = excerpt::answer(text).ok_or(ReadCause::OnlyReasoning.on(1))?;
    let text = &text[..answer.end];
    let labelled = excerpt::labelled(text, answer.start);
    let last_answer = labelled.iter().rfind(|list| list.is_answer);
    let surveyed = last_answer.map_or(answer.start, |list| list.range.start);
    list.answer = &text[answer.start..];
    let mut scanner = Scanner::new(
        text,
        list,
        Survey::of(&text[surveyed..], towers),
        answer.start,
    );
    for list in &labelled {
        if list.range.start > surveyed || last_answer.is_none() {
            scanner.read_to(text[..list.range.start].rfind(['\n', '\r']).unwrap_or(0))?;
        }
        scanner.read_labelled(list)?;
    }
    scanner.read_to(text.len())?;
    Ok(scanner.finish())
}

/// Zero bytes are allowed at the ends of a line, where a C program may print a string's terminator.
fn is_binary(text: &str) -> bool {
    let sample = &text[..text.floor_char_boundary(1000)];
    let is_control = |c: char| matches!(c, '\0'..='\u{6}' | '\u{e}'..='\u{19}');
    let is_padding = |c: char| c == '\0' || c == ' ';
    text.starts_with("%PDF")
        || lines(sample).any(|line| line.trim_matches(is_padding).contains(is_control))
}
