//! Goes through a text line by line, and separates the moves from the lines to skip.

use super::between::{self, Between};
use super::error::{ReadCause, ReadError};
use super::excerpt::Labelled;
use super::lexer::{self, Cursor, Token};
use super::line::{self, Form, Lead, Line, Rest};
use super::list::{Break, MoveList};
use super::prose::{Kind, SkippedLine};
use super::repeats::Repeats;
use super::survey::Survey;
use super::table::Table;
use super::{code, pictures, shape};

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
    list: MoveList<'a>,
    whole: &'a str,
    /// As much of that as may be read for now.
    text: &'a str,
    /// The next byte, and how many line ends come before it.
    place: (usize, usize),
    is_in_brackets: bool,
    survey: Survey<'a>,
    table: Option<Table>,
    repeats: Repeats<'a>,
    fence: Fence,
    between: Between<'a>,
}

impl<'a> Scanner<'a> {
    /// It begins at the byte `start`.
    pub fn new(text: &'a str, list: MoveList<'a>, survey: Survey<'a>, start: usize) -> Self {
        let mut scanner = Self {
            list,
            whole: text,
            text,
            place: (0, 0),
            is_in_brackets: false,
            survey,
            table: None,
            repeats: Repeats::default(),
            fence: Fence::Outside,
            between: Between::default(),
        };
        scanner.skip_to(start);
        scanner.between.end = start;
        scanner
    }

    /// Reads the lines up to the byte `end`.
    pub fn read_to(&mut self, end: usize) -> Result<(), ReadError> {
        self.text = &self.whole[..end];
        while self.place.0 < end && (self.list.sought).is_none_or(|index| self.list.len() <= index)
        {
            let (start, lines) = self.place;
            let (mut cursor, moves) = (Cursor::at(self.text, start), self.list.len());
            cursor.lines = lines;
            let is_plain = self.read_line(&mut cursor, start)?;
            cursor.skip_line();
            let is_one_move = is_plain && self.list.len() == moves + 1 && cursor.lines == lines;
            let line = &self.text[start..cursor.start + cursor.text().len()];
            self.place = (
                start + line.len(),
                cursor.lines + usize::from(cursor.token != Token::End),
            );
            if is_one_move && moves >= MIN_REPEATED_MOVES {
                self.repeats.insert(line, self.list.progress().last);
                self.read_repeats();
            }
            if self.list.is_out_of_memory {
                return Err(ReadCause::OutOfMemory.on(self.place.1));
            }
        }
        Ok(())
    }

    /// Passes over its label, and over the words after it on its last line.
    pub fn read_labelled(&mut self, labelled: &Labelled) -> Result<(), ReadError> {
        let (range, moves) = (&labelled.range, self.list.len());
        let outside = std::mem::replace(&mut self.fence, Fence::Outside);
        self.between.next.is_certain |= !labelled.is_format;
        if !labelled.is_format {
            self.skip_to(range.start);
            (
                self.between.next.is_labelled,
                self.between.next.follows_dots,
            ) = (true, false);
            (self.is_in_brackets, self.table) = (true, None);
            self.read_to(range.end)?;
        }
        (self.fence, self.is_in_brackets) = (outside, false);
        self.between.next.is_labelled = false;
        self.between.next.is_certain |= self.list.len() > moves;
        self.skip_to(range.end);
        let rest = lexer::first_line(&self.whole[range.end..]);
        // The range runs up to the next token, which may be a line's end, or the next label.
        self.skip_to(
            range.end
                + if self.whole[..range.end].ends_with(['\n', '\r']) {
                    0
                } else {
                    rest.find('[').unwrap_or(rest.len())
                },
        );
        Ok(())
    }

    /// The last line of moves may show that more were to come.
    pub fn finish(mut self) -> MoveList<'a> {
        let Between {
            last_move,
            last_line,
            end,
            ..
        } = self.between;
        let first = self.list.breaks.last().copied().unwrap_or_default();
        let trails_off = |line: &str| {
            line.trim_end_matches([' ', '"', '*']).ends_with("..") || line.trim_end().ends_with('…')
        };
        let is_unclosed = || {
            let start = super::offset(first.above, self.whole);
            let count = |mark| self.whole[start..].matches(mark).count();
            count('[') > count(']') + count('\u{1b}')
        };
        let kind =
            match self.whole[end..].trim_start_matches(|c: char| c.is_whitespace() || c == '`') {
                _ if self.list.len() == 0 || self.list.sought.is_some() => None,
                _ if trails_off(last_move)
                    && !self
                        .list
                        .breaks
                        .first()
                        .is_some_and(|at| trails_off(at.text) && at.line < last_line) =>
                {
                    Some(Kind::Gap)
                }
                "" if last_move.contains(['[', '(', '{', '"', '\'']) && is_unclosed() => {
                    Some(Kind::CutOff)
                }
                _ => None,
            };
        if let Some(kind) = kind {
            let at = (self.list.skipped).partition_point(|it| it.moves_before < self.list.len());
            let skipped = SkippedLine::new(last_line, last_move, self.list.len(), kind);
            self.list.skipped.insert(at, skipped);
        }
        self.list
    }

    fn skip_to(&mut self, byte: usize) {
        if let Some(skipped) = self.whole.get(self.place.0..byte) {
            self.place = (byte, self.place.1 + super::lines(skipped).count() - 1);
        }
    }

    /// Reads lines for as long as they repeat earlier ones.
    fn read_repeats(&mut self) {
        let (first, mut rest, mut last_length) =
            (self.list.len(), &self.text.as_bytes()[self.place.0..], 0);
        while let Some((entry, length)) = self.repeats.get(rest)
            && self.list.sought != Some(self.list.len())
        {
            self.list.push_entry(entry);
            (rest, last_length) = (&rest[length..], length);
        }
        let end = self.text.len() - rest.len();
        self.place = (end, self.place.1 + self.list.len() - first);
        if last_length > 0 {
            self.between.last_move = &self.text[end - last_length..end];
            (self.between.last_line, self.between.end) = (self.place.1, end);
        }
    }

    /// True if the line is moves and nothing else.
    fn read_line(&mut self, cursor: &mut Cursor<'a>, start: usize) -> Result<bool, ReadError> {
        let (first, before) = (*cursor, self.list.progress());
        let text = lexer::first_line(&self.text[start..]);
        if self.pass_over(first, text) || self.read_header(first, text)? {
            return Ok(false);
        }
        let row = self.table.as_ref().and_then(|table| table.row(text));
        let line = match row.or_else(|| self.survey.brief?(text).filter(|_| !self.is_total(text))) {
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
        if before.moves == 0 && moves > 1 && shape::has_columns(text) {
            return Err(ReadCause::Columns.on(number));
        }
        let is_picture = line.form == Some(Form::Numbers) && self.survey.has_numeric_pictures;
        // A program may print each move twice, in different words.
        let is_echo = (before.moves > 0 && moves == 1 && row.is_none())
            && self.between.last_lead != Some(Lead::Task)
            && self.list.progress().last.repeats(before.last)
            && !shape::open_alike(text, self.between.last_move);
        let is_echo = is_echo || moves == 1 && line.lead.is_some() && heads_bullets(first, text);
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

        let at = Break {
            index: before.moves,
            line: number,
            above: &self.text[self.between.end.min(start)..start],
            text,
            ..Break::default()
        };
        let end = cursor.start + cursor.rest().len();
        self.between.add_moves(&mut self.list, at, &line, end);
        if let Some(index) = line.gap {
            between::keep(
                &mut self.list,
                SkippedLine::new(number, text, index, Kind::Gap),
            );
        }
        let extra = match line.rest {
            Rest::CutOff(rest) => Some((rest, Kind::CutOff)),
            Rest::Stray(rest) => Some((rest, Kind::Route)),
            _ if line.lead.is_some() => Some((text, Kind::Words)),
            Rest::Nothing | Rest::Remark | Rest::Broken(_) => None,
        };
        if let Some((text, kind)) = extra {
            let mut skipped = SkippedLine::new(number, text, self.list.len(), kind);
            skipped.touches_last = kind == Kind::Route;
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
        let is_comment = matches!(first.token, Token::Hash | Token::Comment);
        // Python quotes each call under way, up to the line that names the error.
        let in_traceback = (self.list.skipped.last()).is_some_and(|it| {
            it.kind == Kind::Crash
                && it.moves_before == self.list.len()
                && it.text.contains("Traceback")
        });
        // Source code may quote its own output, in comments.
        let follows_code = || {
            (self.list.skipped.last())
                .is_some_and(|it| it.kind == Kind::Code && it.moves_before == self.list.len())
        };
        let skipped = if text.trim_start().trim_start_matches('"').starts_with(FENCE)
            && tokens.nth(1).is_none()
        {
            let block = first.text_after().split(FENCE).next().unwrap_or_default();
            let is_program = || {
                block.contains("def ")
                    || block.contains('{')
                        && super::lines(block).any(|line| code::kind(line) == Some(Kind::Code))
            };
            self.fence = match self.fence {
                Fence::Outside if is_program() => Fence::SourceCode,
                Fence::Outside => Fence::Output,
                Fence::Output | Fence::SourceCode => Fence::Outside,
            };
            self.between.add_fence();
            None
        } else if first.at_line_end() {
            self.between.add_empty_line();
            None
        } else if in_traceback && matches!(code::kind(text), None | Some(Kind::Code)) {
            None
        } else if let Some(kind) = code::kind(text) {
            Some(skipped(kind))
        } else if self.fence == Fence::SourceCode || is_comment && follows_code() {
            Some(skipped(Kind::Code))
        } else if is_comment && self.is_in_brackets {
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

    /// Among pairs of digits, a 15, 31 or 63 that counts all of the other lines is no move.
    fn is_total(&self, text: &str) -> bool {
        let total = text
            .trim()
            .parse::<usize>()
            .ok()
            .filter(|total| [15, 31, 63].contains(total));
        let pairs = || {
            super::lines(self.text)
                .filter(|line| line.trim().len() == 2)
                .take(65)
                .count()
        };
        total.is_some_and(|total| [0, total].contains(&self.list.len()) && pairs() == total + 1)
    }

    fn is_in_table(&self, text: &str) -> bool {
        !self.between.next.has_prose && self.table.as_ref().is_some_and(|table| table.claims(text))
    }

    /// A header stands at the start of a list, or among rows where two tables were joined.
    fn read_header(&mut self, first: Cursor<'a>, text: &str) -> Result<bool, ReadError> {
        let is_odd_row = self
            .table
            .as_ref()
            .is_some_and(|table| table.claims(text) && table.row(text).is_none());
        if self.list.len() > 0 && !self.between.next.has_prose && !is_odd_row {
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
