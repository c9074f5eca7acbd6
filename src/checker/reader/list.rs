//! Moves as they were written, before anyone decides what their names and numbers mean.

use std::ops::Range;

use super::grammar::Written;
use super::lexer::Cursor;
use super::name::Name;
use super::prose::SkippedLine;
use super::words::Size;

/// What a move says of its disk.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Label {
    /// A number too large for any puzzle is capped.
    Number(u8),
    Size(Size),
}

/// One move of a list. It takes two bytes, as a `Move` does, since a file may hold 170 million.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Entry {
    /// Two places in the list's names, from 1. The first is 0 where only a destination is given.
    route: u8,
    /// 0 for none, a number plus 1, or from [`FIRST_SIZE`] a place in [`SIZES`].
    label: u8,
}

const FIRST_SIZE: u8 = 230;
const SIZES: [Size; 17] = {
    use Size::{Large, Largest as L, Medium, Small, Smallest as S};
    [
        Small,
        Medium,
        Large,
        S(1),
        S(2),
        S(3),
        S(4),
        S(5),
        S(6),
        S(7),
        L(1),
        L(2),
        L(3),
        L(4),
        L(5),
        L(6),
        L(7),
    ]
};
/// An [`Entry`] has four bits for a name, so any further names share the last index.
pub(crate) const MAX_NAMES: usize = 15;

impl Entry {
    /// A place in [`MoveList::names`].
    pub fn from(self) -> Option<usize> {
        usize::from(self.route >> 4).checked_sub(1)
    }

    pub fn to(self) -> usize {
        usize::from(self.route & 15).saturating_sub(1)
    }

    /// With its two towers swapped, if it has two.
    pub fn reversed(self) -> Option<Self> {
        let route = self.route.rotate_left(4);
        self.from().map(|_| Self { route, ..self })
    }

    pub fn names(self) -> impl Iterator<Item = usize> {
        self.from().into_iter().chain([self.to()])
    }

    pub fn label(self) -> Option<Label> {
        match self.label {
            0 => None,
            FIRST_SIZE.. => Some(Label::Size(SIZES[usize::from(self.label - FIRST_SIZE)])),
            number => Some(Label::Number(number - 1)),
        }
    }

    pub fn has_size(self) -> bool {
        self.label >= FIRST_SIZE
    }

    pub fn number(self) -> Option<u8> {
        (1..FIRST_SIZE)
            .contains(&self.label)
            .then(|| self.label - 1)
    }

    /// Whether it could be `other` said again, perhaps without its start.
    pub(super) fn repeats(self, other: Self) -> bool {
        let is_same_disk = match (self.label(), other.label()) {
            (Some(Label::Number(_)), Some(Label::Number(_)))
            | (Some(Label::Size(_)), Some(Label::Size(_))) => self.label == other.label,
            _ => true,
        };
        let is_same_start = self
            .from()
            .zip(other.from())
            .is_none_or(|(ours, theirs)| ours == theirs);
        is_same_disk && is_same_start && self.to() == other.to()
    }
}

/// Where a move is in its text.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Place {
    pub line: usize,
    pub bytes: Range<usize>,
}

/// The first move, or a point between two where a new list could begin.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Break<'a> {
    pub index: usize,
    pub line: usize,
    /// The text between the last line of moves and this one, and this one.
    pub above: &'a str,
    pub text: &'a str,
    /// There are words here, and not only an empty line.
    pub has_prose: bool,
    /// The line is worded otherwise than the last.
    pub is_unlike: bool,
    /// Dots come just before it.
    pub follows_dots: bool,
    /// It opens a `moves = [...]`.
    pub is_labelled: bool,
    /// It opens one or follows one, so no list goes on across it.
    pub is_certain: bool,
}

/// Every move of a text, and what stands between them.
#[derive(Debug, Default)]
pub(crate) struct MoveList<'a> {
    /// The text, less any reasoning.
    pub answer: &'a str,
    pub entries: Vec<Entry>,
    pub names: Vec<Name>,
    pub skipped: Vec<SkippedLine<'a>>,
    pub skipped_not_kept: usize,
    pub breaks: Vec<Break<'a>>,
    /// The line of the first break, gap or crash that there was no room to keep.
    pub overflow: Option<usize>,
    /// No word or arrow says which tower of a move is which.
    pub is_unmarked: bool,
    /// The index of a move whose place in the text is wanted. While it is set, no entries are
    /// stored.
    pub(super) sought: Option<usize>,
    pub(super) found: Place,
    pub(super) has_rows_of_four: bool,
    pub(super) is_out_of_memory: bool,
    progress: Progress,
}

/// All that must be put back when a line turns out to hold no moves after all.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Progress {
    pub moves: usize,
    pub last: Entry,
    /// A word or a column's header has marked some number as a disk's.
    has_named_disks: bool,
}

impl MoveList<'_> {
    /// Whether its numbers stand alone, and so might count the moves.
    pub fn has_only_loose_numbers(&self) -> bool {
        !self.progress.has_named_disks
    }

    pub(super) fn len(&self) -> usize {
        self.progress.moves
    }

    /// Adds a move that runs from the token at `start` up to the one at `end`.
    pub(super) fn push(&mut self, written: Written, start: &Cursor<'_>, end: &Cursor<'_>) {
        self.push_at(written, start.lines, start.start..end.start);
    }

    /// `lines` is how many line ends come before it.
    pub(super) fn push_at(&mut self, written: Written, lines: usize, bytes: Range<usize>) {
        let mut place = |code| match self.names.iter().position(|name| name.code == Some(code)) {
            Some(index) => index as u8 + 1,
            None => self.place_of(Name::of(code)),
        };
        let route = (written.from.map_or(0, &mut place), place(written.to));
        self.push_route(route, written, lines, bytes);
    }

    /// The place of `name` in an entry.
    pub(super) fn place_of(&mut self, name: Name) -> u8 {
        if !self.names.contains(&name) && self.names.len() < MAX_NAMES {
            self.names.push(name.clone());
        }
        let found = self.names.iter().position(|known| *known == name);
        found.unwrap_or(MAX_NAMES - 1) as u8 + 1
    }

    /// Only the disk of `written` counts.
    pub(super) fn push_route(
        &mut self,
        (from, to): (u8, u8),
        written: Written,
        lines: usize,
        bytes: Range<usize>,
    ) {
        let number = written
            .disk
            .map(|number| 1 + number.min((FIRST_SIZE - 2).into()) as u8);
        let size = SIZES.iter().position(|&size| Some(size) == written.size);
        let label = number
            .or(size.map(|index| FIRST_SIZE + index as u8))
            .unwrap_or(0);
        self.progress.has_named_disks |= number.is_some() && !written.is_loose;
        if self.sought == Some(self.len()) {
            self.found = Place {
                line: lines + 1,
                bytes,
            };
        }
        self.push_entry(Entry {
            route: from << 4 | to,
            label,
        });
    }

    #[inline]
    pub(super) fn push_entry(&mut self, entry: Entry) {
        (self.progress.moves, self.progress.last) = (self.progress.moves + 1, entry);
        if self.sought.is_none() && (self.entries.len() < self.entries.capacity() || self.grow()) {
            self.entries.push(entry);
        }
    }

    /// Grows in small steps and reports failure, since `Vec::push` would double the memory or
    /// abort.
    #[cold]
    fn grow(&mut self) -> bool {
        let more = self.entries.len() / 32 + 1024;
        self.is_out_of_memory =
            self.is_out_of_memory || self.entries.try_reserve_exact(more).is_err();
        !self.is_out_of_memory
    }

    pub(super) fn progress(&self) -> Progress {
        self.progress
    }

    pub(super) fn go_back(&mut self, progress: Progress) {
        self.entries.truncate(progress.moves);
        self.progress = progress;
    }
}
