//! A list's name for a tower, as a message repeats it.

use std::fmt;

use super::name::Name;
use super::words::{ROLES, SIDES, spelled};
use crate::words::shortened;

/// What a list calls a tower. The many words for a side or a role are read as one, so those have
/// no spelling of their own, and print in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TowerLabel {
    /// A letter, a digit or a word of the list's own.
    Written(String),
    /// The one on the left.
    Left,
    /// The one in the middle.
    Middle,
    /// The one on the right.
    Right,
    /// Where the disks start.
    Source,
    /// The spare.
    Auxiliary,
    /// The goal.
    Destination,
}

impl TowerLabel {
    const PLACES: [(u8, Self); 6] = [
        (SIDES[0], Self::Left),
        (SIDES[1], Self::Middle),
        (SIDES[2], Self::Right),
        (ROLES[0], Self::Source),
        (ROLES[1], Self::Auxiliary),
        (ROLES[2], Self::Destination),
    ];

    pub(crate) fn of(name: &Name) -> Self {
        let found = (Self::PLACES.into_iter()).find(|&(code, _)| name.text == spelled(code));
        found.map_or_else(|| Self::Written(name.text.clone()), |(_, place)| place)
    }

    /// Cut short, to go in quotation marks.
    pub(crate) fn shortened(self) -> Self {
        match self {
            Self::Written(text) => Self::Written(shortened(&text)),
            place => place,
        }
    }
}

impl fmt::Display for TowerLabel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Written(text) => f.write_str(text),
            _ => (Self::PLACES.iter().filter(|(_, place)| place == self))
                .try_for_each(|&(code, _)| f.write_str(&spelled(code))),
        }
    }
}
