//! Moves as they were written, before anyone decides what their names and numbers mean.

use super::grammar::Written;
use super::words::Name;

/// One move of a list. It takes only four bytes, since a file may hold a hundred million.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    /// Zero where only a disk and its destination are given.
    from: Name,
    pub to: Name,
    disk: u8,
    /// Lines since the move before.
    gap: u8,
}

const NO_DISK: u8 = u8::MAX;
const LONG_GAP: u8 = u8::MAX;

impl Entry {
    pub fn from(self) -> Option<Name> {
        (self.from != 0).then_some(self.from)
    }

    /// The disk's number as written. One too large for any puzzle may be smaller than written.
    pub fn disk(self) -> Option<u8> {
        (self.disk != NO_DISK).then_some(self.disk)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct MoveList {
    entries: Vec<Entry>,
    long_gaps: Vec<usize>,
    progress: Progress,
    /// The line that the text starts on, which is not the first if it was cut from a reply.
    pub(super) first_line: usize,
    pub(super) has_rows_of_four: bool,
    pub notes: Vec<String>,
}

/// All that must be put back when a line turns out to hold no moves after all.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Progress {
    moves: usize,
    long_gaps: usize,
    lines: usize,
    last_number: Option<u64>,
    numbers_are_disks: bool,
}

impl MoveList {
    pub fn moves(&self) -> &[Entry] {
        &self.entries
    }

    /// The line that the move at `index` is on.
    pub fn line_of(&self, index: usize) -> usize {
        let mut long_gaps = self.long_gaps.iter().copied();
        let gaps = self.entries[..=index].iter().map(|entry| match entry.gap {
            LONG_GAP => long_gaps.next().unwrap_or_default(),
            gap => gap.into(),
        });
        self.first_line + gaps.sum::<usize>()
    }

    /// Whether what look like disks only ever count up, as the numbers of moves would.
    pub fn may_be_numbered(&self) -> bool {
        let starts_low = self.entries.first().and_then(|entry| entry.disk()) <= Some(1);
        !self.progress.numbers_are_disks && (starts_low || self.entries.len() > 2)
    }

    /// `lines` is how many line ends come before it.
    pub(super) fn push(&mut self, written: Written, lines: usize) {
        let progress = &mut self.progress;
        let gap = lines - std::mem::replace(&mut progress.lines, lines);
        if gap >= LONG_GAP.into() {
            self.long_gaps.push(gap);
        }
        if written.disk.is_some() {
            progress.numbers_are_disks |= !written.is_loose || written.disk <= progress.last_number;
            progress.last_number = written.disk;
        }
        self.entries.push(Entry {
            from: written.from.unwrap_or_default(),
            to: written.to,
            disk: (written.disk).map_or(NO_DISK, |disk| disk.min((NO_DISK - 1).into()) as u8),
            gap: gap.min(LONG_GAP.into()) as u8,
        });
        (progress.moves, progress.long_gaps) = (self.entries.len(), self.long_gaps.len());
    }

    pub(super) fn progress(&self) -> Progress {
        self.progress
    }

    pub(super) fn go_back(&mut self, progress: Progress) {
        self.entries.truncate(progress.moves);
        self.long_gaps.truncate(progress.long_gaps);
        self.progress = progress;
    }
}
