//! Reading moves, as people and their programs write them. It leaves towers and disks as they were
//! written, and keeps the lines between the moves, for the checker to weigh.
//!
//! | Module | Reads |
//! |---|---|
//! | `excerpt` | The part of a chatbot's reply that is its answer |
//! | `scanner` | Each line, by the first of the next three that can |
//! | `table` | A row under a header |
//! | `template` | A program's sentence, in any language, by its shape |
//! | `line`, `grammar` | Pairs, tuples, JSON and people's sentences |
//! | `prose`, `heading` | The other lines |

mod between;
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

pub use error::{ReadCause, ReadError};
pub(crate) use heading::Heading;
pub(crate) use list::{Break, Entry, Label, MAX_NAMES, MoveList, Place};
pub(crate) use name::Name;
pub(crate) use prose::{Kind, SkippedLine};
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

fn read_into<'a>(
    text: &'a str,
    towers: usize,
    mut list: MoveList<'a>,
) -> Result<MoveList<'a>, ReadError> {
    if is_binary(text) {
        return Err(ReadCause::NotText.on(1));
    }
    let excerpt = excerpt::find(text);
    let (before, after) = (&text[..excerpt.range.start], &text[excerpt.range.end..]);
    let has_more =
        excerpt.lines_before > 0 || after.contains(char::is_alphanumeric) || excerpt.lists > 1;
    (list.preamble, list.bracketed_lists) = (before, excerpt.lists);
    list.excerpt_line = has_more.then_some(excerpt.lines_before + 1);
    let survey = Survey::of(&text[excerpt.range.clone()], towers);
    let mut scanner = Scanner::new(&text[..excerpt.range.end], list, survey);
    scanner.read(excerpt.range.start, excerpt.lines_before)?;
    Ok(scanner.list)
}

/// Zero bytes are allowed at the ends of a line, where a C program may print a string's terminator.
fn is_binary(text: &str) -> bool {
    let sample = &text[..text.floor_char_boundary(1000)];
    let is_control = |c: char| matches!(c, '\0'..='\u{6}' | '\u{e}'..='\u{19}');
    let is_padding = |c: char| c == '\0' || c == ' ';
    text.starts_with("%PDF")
        || lines(sample).any(|line| line.trim_matches(is_padding).contains(is_control))
}
