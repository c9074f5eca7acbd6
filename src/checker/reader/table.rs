//! CSV, TSV and Markdown tables, whose header says which column is which.

use super::grammar::{Field, Written};
use super::lexer::{Cursor, Token};
use super::words::Word;

const DELIMITERS: [char; 5] = ['\t', '|', ';', ',', ' '];
/// A longer line is no header, which saves splitting it at each kind of separator.
const MAX_HEADER_BYTES: usize = 2000;

pub(super) struct Table {
    delimiter: char,
    columns: Vec<Option<Field>>,
}

impl Table {
    /// The table that `line` is the header of.
    pub fn headed_by(line: &str, next_line: &str) -> Option<Self> {
        let has = |line, wanted: fn(Token) -> bool| Cursor::new(line).rest_of_line().any(wanted);
        let is_place = |token| matches!(token, Token::Word(Word::Place(_)));
        // `source,destination` is a move in a list that goes on in the same way.
        // Nor is `('disk', 1, 'from', 'A', 'to', 'C')` a header.
        if line.len() > MAX_HEADER_BYTES
            || has(line, |it| matches!(it, Token::Number(_)))
                && has(line, |it| matches!(it, Token::Letter(b'A'..=b'C')))
            || has(line, is_place)
                && has(next_line, is_place)
                && !has(line, |token| token == Token::Word(Word::From))
        {
            return None;
        }
        DELIMITERS.into_iter().find_map(|delimiter| {
            let field = |cell| Field::named_by(Cursor::new(cell).rest_of_line());
            let columns: Vec<_> = cells(line, delimiter).map(field).collect();
            let count = |field| columns.iter().filter(|&&c| c == Some(field)).count();
            let is_header = match [Field::Disk, Field::From, Field::To].map(count) {
                [0 | 1, 1, 1] if delimiter == ' ' => !has(line, |token| {
                    use Word::{Disk, From, Move, Step, To};
                    !matches!(
                        token,
                        Token::Word(Disk | From | To | Move | Step) | Token::Hash
                    )
                }),
                [0 | 1, 1, 1] | [1, 0, 1] => delimiter != ' ',
                _ => false,
            };
            // A table of positions has a column for the spare tower too.
            let has_spare = has(line, |token| token == Token::Word(Word::Place(b'a')));
            (is_header && !has_spare).then_some(Self { delimiter, columns })
        })
    }

    /// Whether `line` is a header with a From column, and nothing that could be its To column.
    pub fn lacks_destination(line: &str) -> bool {
        let is_numbering =
            |token| matches!(token, Token::Word(Word::Step | Word::Move) | Token::Hash);
        let lacks = |&delimiter: &char| {
            let named = cells(line, delimiter)
                .map(Cursor::new)
                .filter(|cell| !cell.at_line_end());
            let columns = named.map(|cell| match cell.rest_of_line().all(is_numbering) {
                true => Some(Field::Disk),
                false => Field::named_by(cell.rest_of_line()),
            });
            let columns: Vec<_> = columns.collect();
            let is_known = |column| matches!(column, &Some(Field::Disk | Field::From));
            columns.len() > 1
                && columns.contains(&Some(Field::From))
                && columns.iter().all(is_known)
        };
        line.len() <= MAX_HEADER_BYTES && DELIMITERS.iter().filter(|&&d| d != ' ').any(lacks)
    }

    /// Whether `line` can only be meant as a row.
    pub fn claims(&self, line: &str) -> bool {
        self.delimiter != ' ' && line.contains(self.delimiter)
    }

    /// Whether `line` is a row with a tower under From, and nothing under To.
    pub fn has_empty_destination(&self, line: &str) -> bool {
        let cell = |field| {
            let mut cells = self.columns.iter().zip(cells(line, self.delimiter));
            cells
                .find(|(column, _)| **column == Some(field))
                .map(|(_, cell)| Cursor::new(cell))
        };
        let has_start = cell(Field::From).is_some_and(|mut cell| {
            Field::From
                .fill(&mut Written::default(), &mut cell)
                .is_some()
        });
        has_start && cell(Field::To).is_some_and(|cell| cell.at_line_end())
    }

    pub fn row(&self, line: &str) -> Option<Written> {
        let mut cells = cells(line, self.delimiter);
        let mut written = Written::default();
        for column in &self.columns {
            let mut cell = Cursor::new(cells.next().unwrap_or_default());
            match column {
                Some(Field::Disk) if cell.token == Token::End => {}
                Some(field) => {
                    field.fill(&mut written, &mut cell)?;
                    (cell.token == Token::End).then_some(())?;
                }
                None => {}
            }
        }
        let has_more = self.delimiter == ' ' && cells.next().is_some();
        let is_whole = written.from.is_some() || written.disk.is_some() || written.size.is_some();
        (is_whole && !has_more).then_some(written)
    }
}

fn cells(line: &str, delimiter: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let splits = move |character: char| {
        is_quoted ^= character == '"';
        character == delimiter && !is_quoted
    };
    (line.split(splits)).filter(move |cell| delimiter != ' ' || !cell.is_empty())
}
