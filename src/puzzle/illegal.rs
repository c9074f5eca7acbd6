//! The ways that a move can break the rules.

use super::{Disk, MAX_MOVES, Move, Tower};
use crate::words::grouped;

/// Why a move was refused. It prints as a sentence a child can read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The puzzle has fewer towers than that.
    #[error("There is no tower {0} in this puzzle.")]
    NoSuchTower(Tower),
    /// There is nothing to pick up.
    #[error("Tower {0} is empty, so there is no disk to pick up.")]
    EmptyTower(Tower),
    /// The move starts and ends on one tower.
    #[error("Disk {disk} is already on tower {tower}.")]
    SameTower {
        /// The disk that was picked up.
        disk: Disk,
        /// Where it is.
        tower: Tower,
    },
    /// Under adjacent rules, the move skips the middle tower.
    #[error("A disk can only move to the tower next door, so it can’t jump from {} to \
     {}.", .0.from, .0.to)]
    NotAdjacent(Move),
    /// Under cyclic rules, the move goes against the circle.
    #[error("Disks only go one way round, A → B → C → A, so not from {} to {}.", .0.from, .0.to)]
    WrongDirection(Move),
    /// The disk would cover a smaller one.
    #[error("Disk {disk} is bigger than disk {below}, so it can’t go on top of it.")]
    LargerOnSmaller {
        /// The disk that was picked up.
        disk: Disk,
        /// The disk it would cover.
        below: Disk,
    },
    /// A written move names a disk that the puzzle does not have.
    #[error("This move names a disk that is not in the puzzle.")]
    NoSuchDisk,
    /// A written move names a disk that is not the one it would move.
    #[error("This move names disk {disk}, but the top disk of tower {tower} is disk {top}.")]
    WrongDisk {
        /// The disk that was named.
        disk: Disk,
        /// The disk that can be picked up.
        top: Disk,
        /// The tower the move starts from.
        tower: Tower,
    },
    /// The game already has [`MAX_MOVES`] moves.
    #[error("A game can’t be longer than {} moves.", grouped(MAX_MOVES))]
    GameTooLong,
}

impl IllegalMove {
    /// Its name for programs, such as `larger_on_smaller`.
    pub fn code(self) -> &'static str {
        match self {
            Self::NoSuchTower(_) => "no_such_tower",
            Self::EmptyTower(_) => "empty_tower",
            Self::SameTower { .. } => "same_tower",
            Self::LargerOnSmaller { .. } => "larger_on_smaller",
            Self::NotAdjacent(_) => "not_adjacent",
            Self::WrongDirection(_) => "wrong_direction",
            Self::NoSuchDisk => "no_such_disk",
            Self::WrongDisk { .. } => "wrong_disk",
            Self::GameTooLong => "game_too_long",
        }
    }
}
