//! The kinds of word that lists of moves are written in.

/// A tower's name as one byte: a digit, a capital, or one of [`SIDES`] or [`ROLES`].
pub(crate) type Code = u8;

/// Left, middle and right.
pub(crate) const SIDES: [Code; 3] = *b"lmr";
/// Source, auxiliary and destination.
pub(crate) const ROLES: [Code; 3] = *b"sad";

/// A disk named by how big it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Size {
    /// With 1 it is the smallest, and with 2 the second smallest.
    Smallest(u8),
    Largest(u8),
    /// These three are exact only if there are no more disks than that.
    Small,
    Medium,
    Large,
}

impl Size {
    /// "second" and "largest" as one.
    pub(super) fn ranked(self, rank: u8) -> Self {
        match self {
            Self::Smallest(_) | Self::Small | Self::Medium => Self::Smallest(rank),
            Self::Largest(_) | Self::Large => Self::Largest(rank),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Word {
    Tower,
    Disk,
    Disks,
    Size(Size),
    Ordinal(u8),
    Count(u8),
    /// A tower named by its side or its role.
    Place(Code),
    Direction,
    From,
    To,
    /// "From" and "to" in a language that puts them after the tower.
    FromAfter,
    ToAfter,
    Between,
    Via,
    /// Both a verb and what goes before a move's number.
    Move,
    Moves,
    Verb,
    Step,
    Filler,
    /// The whole stack is meant.
    All,
    Title,
    Total,
    /// A jumble of tower letters, as a position or a mistyped move is.
    Letters,
    Other,
}

/// A name as its writer would know it.
pub(crate) fn spelled(code: Code) -> String {
    const WORDS: [&str; 6] = [
        "left",
        "middle",
        "right",
        "source",
        "auxiliary",
        "destination",
    ];
    match SIDES.iter().chain(&ROLES).position(|&known| known == code) {
        Some(index) => WORDS[index].into(),
        None => char::from(code).into(),
    }
}
