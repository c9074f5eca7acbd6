//! Goes through a text line by line, and separates the moves from the lines to skip.

use super::between::{self, Between};
use super::error::{ReadCause, ReadError};
use super::lexer::{self, Cursor, Token};
use super::line::{self, Form, Line, Rest};
use super::list::MoveList;
use super::prose::{self, Kind, SkippedLine};
use super::repeats::Repeats;
use super::survey::Survey;
use super::table::Table;
use super::{pictures, shape};

/// A shorter list is not worth remembering lines for.
const MIN_REPEATED_MOVES: usize = 64;
const FENCE: &str = "```";

#[derive(Clone, Copy, PartialEq)]
enum Fence {
    Outside,
    Output,
    SourceCode,
}

pub(super) struct Scanner<'a> {
    pub list: MoveList<'a>,
    text: &'a str,
    survey: Survey<'a>,
    table: Option<Table>,
    repeats: Repeats<'a>,
    fence: Fence,
    between: Between<'a>,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str, list: MoveList<'a>, survey: Survey<'a>) -> Self {
        Self {
            list,
            text,
            survey,
            table: None,
            repeats: Repeats::default(),
            fence: Fence::Outside,
            between: Between::default(),
        }
    }

    /// Reads from the byte `start`, which has `lines` line ends before it.
    pub fn read(&mut self, mut start: usize, mut lines: usize) -> Result<(), ReadError> {
        while start < self.text.len()
            && self
                .list
                .sought
                .is_none_or(|index| self.list.len() <= index)
        {
            let (mut cursor, moves) = (Cursor::at(self.text, start), self.list.len());
            cursor.lines = lines;
            let is_plain = self.read_line(&mut cursor, lexer::first_line(&self.text[start..]))?;
            cursor.skip_line();
            let is_one_move = is_plain && self.list.len() == moves + 1 && cursor.lines == lines;
            let line = &self.text[start..cursor.start + cursor.text().len()];
            (start, lines) = (start + line.len(), cursor.lines + 1);
            if is_one_move && moves >= MIN_REPEATED_MOVES {
                self.repeats.insert(line, self.list.progress().last);
                (start, lines) = self.read_repeats(start, lines);
            }
            if self.list.is_out_of_memory {
                return Err(ReadCause::OutOfMemory.on(lines));
            }
        }
        Ok(())
    }

    /// Reads lines for as long as they repeat earlier ones. Gives the next byte and the lines
    /// passed.
    fn read_repeats(&mut self, start: usize, lines: usize) -> (usize, usize) {
        let (first, mut rest, mut last_length) =
            (self.list.len(), &self.text.as_bytes()[start..], 0);
        while let Some((entry, length)) = self.repeats.get(rest)
            && self.list.sought != Some(self.list.len())
        {
            self.list.push_entry(entry);
            (rest, last_length) = (&rest[length..], length);
        }
        let end = self.text.len() - rest.len();
        if last_length > 0 {
            self.between.last_move = &self.text[end - last_length..end];
        }
        (end, lines + self.list.len() - first)
    }

    /// True if the line is moves and nothing else.
    fn read_line(&mut self, cursor: &mut Cursor<'a>, text: &'a str) -> Result<bool, ReadError> {
        let (first, before) = (*cursor, self.list.progress());
        if self.pass_over(first, text) || self.read_header(first, text)? {
            return Ok(false);
        }
        let row = self.table.as_ref().and_then(|table| table.row(text));
        let line = match row {
            Some(written) => {
                let bytes = first.start..first.start + first.rest().len();
                self.list.push_at(written, first.lines, bytes);
                Line::MOVES
            }
            None if self.is_in_table(text) => {
                let is_finished = first.start + first.rest().len() < self.text.len();
                if is_finished
                    && self
                        .table
                        .as_ref()
                        .is_some_and(|table| table.has_empty_destination(text))
                {
                    return Err(ReadCause::NoDestination.on(first.lines + 1));
                }
                Line::NO_MOVES
            }
            None => (self.survey.template.as_ref())
                .and_then(|template| template.read(first, &mut self.list))
                .unwrap_or_else(|| line::read(cursor, &mut self.list)),
        };
        let (number, moves) = (first.lines + 1, self.list.len() - before.moves);
        let is_picture = line.form == Some(Form::Numbers) && self.survey.has_numeric_pictures;
        // A program may print each move twice, in different words.
        let is_echo = (before.moves > 0 && moves == 1 && row.is_none())
            && self.list.progress().last.repeats(before.last)
            && !shape::open_alike(text, self.between.last_move);
        let is_echo = is_echo || moves == 1 && line.has_lead_in && heads_bullets(first, text);
        if !line.is_read() || is_picture || is_echo {
            self.list.go_back(before);
            *cursor = first;
            let skipped = |kind| SkippedLine::new(number, text, before.moves, kind);
            match (is_picture, is_echo && line.is_read()) {
                (true, _) => self.between.add(&mut self.list, skipped(Kind::Picture)),
                (_, true) => self.between.add(&mut self.list, skipped(Kind::Heading)),
                _ => self.skip_unread(first, text, line, moves),
            }
            return Ok(false);
        }

        self.between
            .add_moves(&mut self.list, number, text, before.moves);
        if let Some(index) = line.gap {
            between::keep(
                &mut self.list,
                SkippedLine::new(number, text, index, Kind::Gap),
            );
        }
        let extra = match line.rest {
            Rest::CutOff(rest) => Some((rest, Kind::CutOff)),
            Rest::Stray(rest) => Some((rest, Kind::Route)),
            _ if line.has_lead_in => Some((text, Kind::Words)),
            Rest::Nothing | Rest::Remark | Rest::Broken(_) => None,
        };
        if let Some((text, kind)) = extra {
            let skipped = SkippedLine::new(number, text, self.list.len(), kind);
            between::keep(&mut self.list, skipped);
        }
        Ok(extra.is_none() && line.gap.is_none())
    }

    /// Skips a blank line, a code fence, source code, a comment or a picture. False for any other
    /// line.
    fn pass_over(&mut self, first: Cursor<'a>, text: &'a str) -> bool {
        let skipped = |kind| SkippedLine::new(first.lines + 1, text, self.list.len(), kind);
        let mut tokens = first
            .rest_of_line()
            .filter(|token| !matches!(token, Token::Separator(_)));
        let is_comment =
            self.list.bracketed_lists > 0 && matches!(first.token, Token::Hash | Token::Comment);
        let skipped = if text.trim_start().trim_start_matches('"').starts_with(FENCE)
            && tokens.nth(1).is_none()
        {
            self.fence = match self.fence {
                Fence::Outside if prose::is_program(first.text_after()) => Fence::SourceCode,
                Fence::Outside => Fence::Output,
                Fence::Output | Fence::SourceCode => Fence::Outside,
            };
            self.between.add_fence();
            None
        } else if first.at_line_end() {
            self.between.add_empty_line();
            None
        } else if self.fence == Fence::SourceCode {
            Some(skipped(Kind::Heading))
        } else if is_comment {
            let is_gap =
                tokens.any(|token| token == Token::Ellipsis) || Kind::of(text) == Some(Kind::Gap);
            is_gap.then(|| skipped(Kind::Gap))
        } else if let Some(towers) = pictures::towers_shown(first) {
            (self.between).add_picture(&mut self.list, first.lines + 1, text, towers);
            None
        } else {
            return false;
        };
        skipped
            .into_iter()
            .for_each(|skipped| self.between.add(&mut self.list, skipped));
        true
    }

    fn is_in_table(&self, text: &str) -> bool {
        !self.between.has_prose() && self.table.as_ref().is_some_and(|table| table.claims(text))
    }

    /// A header stands at the start of a list, or among rows where two tables were joined.
    fn read_header(&mut self, first: Cursor<'a>, text: &str) -> Result<bool, ReadError> {
        let is_odd_row = self
            .table
            .as_ref()
            .is_some_and(|table| table.claims(text) && table.row(text).is_none());
        if self.list.len() > 0 && !self.between.has_prose() && !is_odd_row {
            return Ok(false);
        }
        let mut next = first;
        next.skip_line();
        next.skip(|token| token == Token::LineEnd);
        match Table::headed_by(text, next.rest()) {
            Some(table) => (self.table, self.repeats) = (Some(table), Repeats::default()),
            None if self.list.len() == 0 && Table::lacks_destination(text) => {
                return Err(ReadCause::NoDestinationColumn.on(first.lines + 1));
            }
            None => return Ok(false),
        }
        Ok(true)
    }

    /// Records a line that was not read, though it may have begun with some `moves`.
    fn skip_unread(&mut self, first: Cursor<'a>, text: &'a str, line: Line<'a>, moves: usize) {
        let Some(kind) = line
            .gap
            .filter(|_| moves == 0)
            .map(|_| Kind::Gap)
            .or(Kind::of(text))
        else {
            return self.between.add_empty_line();
        };
        let mut skipped = SkippedLine::new(first.lines + 1, text, self.list.len(), kind);
        let after = &self.text[first.start + first.rest().len()..];
        // A table's row that has its line end was finished, however short it is.
        let is_last = after
            .trim_start_matches(|c: char| c.is_whitespace() || c == '`')
            .is_empty()
            && (after.is_empty() || !self.is_in_table(text));
        let is_total = kind == Kind::Count
            && !matches!(first.token, Token::Open(_))
            && !self.is_in_table(text);
        if is_last && !is_total && shape::is_start_of(text, self.between.last_move) {
            skipped.kind = Kind::CutOff;
        } else if let Rest::Broken(rest) = line.rest
            && (moves > 1 || line.form == Some(Form::Other) && kind != Kind::Heading)
        {
            (skipped.kind, skipped.is_like_a_move) = (Kind::Route, true);
            skipped.text = if moves > 1 { rest } else { text };
        }
        self.between.add(&mut self.list, skipped);
    }
}

/// Whether the line is a Markdown heading, and the next one is an item of a list.
fn heads_bullets(first: Cursor<'_>, text: &str) -> bool {
    let is_heading =
        text.starts_with('#') || text.starts_with("**") && text.trim_end().ends_with("**");
    let next = first.text_after()[first.rest().len() - first.text().len()..].trim_start();
    is_heading
        && ["- ", "* ", "• "]
            .iter()
            .any(|bullet| next.starts_with(bullet))
}
