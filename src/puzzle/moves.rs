//! One move.

use std::fmt;

use super::Tower;

/// The most moves that a [`Game`](crate::Game) holds.
pub const MAX_MOVES: usize = 1_000_000;

/// Taking the top disk of one tower to another. It prints as `A → C`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The tower the disk leaves.
    pub from: Tower,
    /// The tower it lands on.
    pub to: Tower,
}

impl Move {
    /// The move from one tower to another. [`Rules::check`](super::Rules::check) says whether it
    /// can be played.
    pub fn new(from: Tower, to: Tower) -> Self {
        Self { from, to }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} → {}", self.from, self.to)
    }
}
