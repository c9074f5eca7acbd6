//! What can be wrong with the parameters of a puzzle, in a sentence each.

use super::NumberError;
use super::position::PositionError;
use crate::count::MAX_COUNTED_DISKS;
use crate::puzzle::{Disk, PuzzleError};
use crate::solver::SolveError;
use crate::words::grouped;

/// Why some [`Parameters`](crate::Parameters) name no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct ParameterError {
    parameter: &'static str,
    cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Cause {
    #[error(transparent)]
    NotACount(NumberError),
    #[error(
        "An exact count can’t have more than {} disks.",
        grouped(MAX_COUNTED_DISKS)
    )]
    TooManyToCount,
    #[error("This position has {found} disks, but the puzzle has {wanted}.")]
    WrongSize { found: Disk, wanted: Disk },
    #[error("A puzzle has 3 to 8 towers, not {0}.")]
    Towers(String),
    #[error("There are no rules called {0} here. Use classic, adjacent or cyclic.")]
    Rules(String),
    #[error("The {0} rules need 3 towers.")]
    NeedsThreeTowers(&'static str),
    #[error(transparent)]
    TooLarge(#[from] SolveError),
    #[error(transparent)]
    Position(#[from] PositionError),
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
}

impl From<SolveError> for ParameterError {
    fn from(error: SolveError) -> Self {
        Self::new("disks", error)
    }
}

impl ParameterError {
    /// The name of the parameter at fault.
    pub fn parameter(&self) -> &'static str {
        self.parameter
    }

    /// Whether the only fault is more disks than a puzzle can have, for callers with a lower limit.
    pub fn is_too_many_disks(&self) -> bool {
        matches!(
            self.cause,
            Cause::Puzzle(PuzzleError::TooManyDisks | PuzzleError::TooManyForRules(_))
                | Cause::Position(PositionError::Impossible(PuzzleError::TooManyDisks))
        )
    }

    pub(super) fn new(parameter: &'static str, cause: impl Into<Cause>) -> Self {
        Self {
            parameter,
            cause: cause.into(),
        }
    }
}
