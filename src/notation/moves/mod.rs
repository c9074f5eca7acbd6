//! Reading moves, as people and their programs write them. It leaves towers and disks as they were
//! written, and keeps the lines between the moves, for the checker to weigh.
//!
//! | Module | Reads |
//! |---|---|
//! | `excerpt` | The part of a chatbot's reply that is its answer |
//! | `reader` | Each line, by the first of the next three that can |
//! | `table` | A row under a header |
//! | `template` | A program's sentence, in any language, by its shape |
//! | `line`, `grammar` | Pairs, tuples, JSON and people's sentences |
//! | `prose`, `heading` | The other lines |

mod asides;
mod decode;
mod dictionary;
mod error;
mod excerpt;
mod grammar;
mod heading;
mod languages;
mod lexer;
mod line;
mod list;
mod pictures;
mod prose;
mod reader;
mod repeats;
mod run;
mod shape;
mod survey;
mod table;
mod template;
mod tower_label;
mod words;

pub use decode::decode;
pub use error::{ReadCause, ReadError};
pub(crate) use heading::Heading;
pub(crate) use list::{Break, Entry, Label, MAX_NAMES, MoveList, Name, Place};
pub(crate) use prose::{Aside, Kind};
pub use tower_label::TowerLabel;
pub(crate) use words::{Code, ROLES, SIDES, Size};

use reader::Reader;
use survey::Survey;

/// Line `number` of `text`, counted from 1 as the checker counts them.
///
/// ```
/// assert_eq!(hanoi::line_of("AB\r\nAC\rBC", 3), Some("BC"));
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
    let is_binary = |c: char| matches!(c, '\u{1}'..='\u{6}' | '\u{e}'..='\u{19}');
    if text.starts_with("%PDF") || text.chars().take(1000).any(is_binary) {
        return Err(ReadCause::NotText.on(1));
    }
    let excerpt = excerpt::find(text);
    let (before, after) = (&text[..excerpt.range.start], &text[excerpt.range.end..]);
    let has_more =
        excerpt.lines_before > 0 || after.contains(char::is_alphanumeric) || excerpt.lists > 1;
    (list.preamble, list.bracketed_lists) = (before, excerpt.lists);
    list.excerpt_line = has_more.then_some(excerpt.lines_before + 1);
    let survey = Survey::of(&text[excerpt.range.clone()], towers);
    let mut reader = Reader::new(&text[..excerpt.range.end], list, survey);
    reader.read(excerpt.range.start, excerpt.lines_before)?;
    Ok(reader.list)
}
