//! What a list's numbers and size words for the disks mean.

use super::Strictness;
use super::reader::{Entry, Label, Size};
use crate::puzzle::{Disk, MAX_DISKS};

/// Only this many moves are tested for being numbered in order, as larger numbers cannot be disks.
const MAX_COUNTED: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Numbering {
    /// The smallest disk has this number.
    FromSmallest(Disk),
    /// The largest disk has this number.
    FromLargest(Disk),
    /// They count the moves.
    NotDisks,
}

/// What a label says of its move's disk.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Named {
    Nothing,
    Disk(Disk),
    /// A disk that the puzzle lacks.
    Missing,
}

impl Numbering {
    pub const USUAL: Self = Self::FromSmallest(1);

    /// The numbering that the whole list points to. In any game the smallest disk moves most, so
    /// one wrong move cannot change this.
    pub fn of(entries: &[Entry], are_loose: bool, strictness: Strictness) -> Self {
        let numbers: Vec<u8> = entries.iter().filter_map(|entry| entry.number()).collect();
        let first = &numbers[..numbers.len().min(MAX_COUNTED)];
        let falls = first
            .windows(2)
            .filter(|two| two[1] < two[0] || two[1] == two[0] && two[0] <= MAX_DISKS)
            .count();
        let is_counter =
            are_loose && (first.len() > 2 || first.first() <= Some(&1)) && 5 * falls < first.len();
        let count = |wanted: u8| numbers.iter().filter(|&&number| number == wanted).count();
        let (lowest, highest) = (Disk::from(count(0) == 0), highest(entries).unwrap_or(0));
        match () {
            () if is_counter => Self::NotDisks,
            () if strictness == Strictness::Strict => Self::USUAL,
            () if count(0) > 0 && count(0) >= count(1) => Self::FromSmallest(0),
            () if count(highest) > count(lowest).max(count(highest.saturating_sub(1))).max(1) => {
                Self::FromLargest(lowest)
            }
            () => Self::USUAL,
        }
    }

    /// How many disks the labels speak of.
    pub fn disks_named(self, entries: &[Entry]) -> Disk {
        let by_size = |entry: &Entry| match entry.label() {
            Some(Label::Size(Size::Medium)) => 3,
            Some(Label::Size(Size::Large)) => 2,
            Some(Label::Size(Size::Smallest(rank))) => rank,
            Some(Label::Size(Size::Largest(rank))) => rank + 1,
            _ => 0,
        };
        let by_number = match (self, highest(entries)) {
            (Self::FromSmallest(first) | Self::FromLargest(first), Some(highest)) => {
                (highest + 1).saturating_sub(first)
            }
            _ => 0,
        };
        entries.iter().map(by_size).fold(by_number, Disk::max)
    }

    /// `number` as it would be if the smallest of `disks` were 1, whether there is such a disk or not.
    #[inline]
    pub fn level(self, number: u8, disks: Disk) -> Option<i8> {
        let level = match self {
            Self::FromSmallest(first) => i16::from(number) + 1 - i16::from(first),
            Self::FromLargest(first) => i16::from(disks) + i16::from(first) - i16::from(number),
            Self::NotDisks => return None,
        };
        Some(level.clamp(0, i8::MAX.into()) as i8)
    }

    /// The disk that `label` names in a puzzle of `disks`.
    #[inline]
    pub fn disk(self, label: Option<Label>, disks: Disk) -> Named {
        let disk = match (label, self) {
            (None, _) | (Some(Label::Number(_)), Self::NotDisks) => return Named::Nothing,
            (Some(Label::Number(number)), _) => self.level(number, disks).map(i8::cast_unsigned),
            (Some(Label::Size(size)), _) => match size {
                Size::Smallest(rank) => Some(rank),
                Size::Largest(rank) => (disks + 1).checked_sub(rank),
                _ if disks > 3 => return Named::Nothing,
                Size::Small => Some(1),
                Size::Medium => Some(2),
                Size::Large => Some(disks),
            },
        };
        disk.filter(|disk| (1..=disks).contains(disk))
            .map_or(Named::Missing, Named::Disk)
    }
}

fn highest(entries: &[Entry]) -> Option<Disk> {
    (entries.iter().filter_map(|entry| entry.number()))
        .filter(|&number| number <= MAX_DISKS)
        .max()
}
