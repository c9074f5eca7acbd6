//! What can be wrong with the parameters of a puzzle, in a sentence each.

use super::NumberError;
use super::position::PositionError;
use crate::count::MAX_COUNTED_DISKS;
use crate::puzzle::{Disk, PuzzleError, Rules};
use crate::solver::SolveError;
use crate::words::{grouped, quoted};

/// Why some [`Parameters`](crate::Parameters) name no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct ParameterError {
    parameter: &'static str,
    cause: ParameterCause,
}

/// What a [`ParameterError`] says of its parameter.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParameterCause {
    /// The number of disks is not a whole number.
    #[error(transparent)]
    NotACount(NumberError),
    /// There are more disks than [`MAX_COUNTED_DISKS`].
    #[error(
        "An exact count can’t have more than {} disks.",
        grouped(MAX_COUNTED_DISKS)
    )]
    TooManyToCount,
    /// A position and its puzzle differ in size.
    #[error("This position has {found} disks, but the puzzle has {wanted}.")]
    WrongSize {
        /// Disks in the position.
        found: Disk,
        /// Disks in the puzzle.
        wanted: Disk,
    },
    /// This text is not a number of towers that a puzzle can have.
    #[error("A puzzle has 3 to 8 towers, not {}.", quoted(.0))]
    Towers(String),
    /// This text names no rules.
    #[error("There are no rules called {} here. Use classic, adjacent or cyclic.", quoted(.0))]
    Rules(String),
    /// These rules were asked for with more than three towers.
    #[error("The {} rules need 3 towers.", .0.name())]
    NeedsThreeTowers(Rules),
    /// The puzzle is too large to solve.
    #[error(transparent)]
    TooLarge(#[from] SolveError),
    /// The text is not a position.
    #[error(transparent)]
    Position(#[from] PositionError),
    /// The parts do not make a puzzle.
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

    /// What is wrong with it, for callers that use their own words.
    pub fn cause(&self) -> &ParameterCause {
        &self.cause
    }

    /// Whether the only fault is more disks than a puzzle can have, for callers with a lower limit.
    pub fn is_too_many_disks(&self) -> bool {
        matches!(
            self.cause,
            ParameterCause::Puzzle(PuzzleError::TooManyDisks | PuzzleError::TooManyForRules(_))
                | ParameterCause::Position(PositionError::Impossible(PuzzleError::TooManyDisks))
        )
    }

    pub(super) fn new(parameter: &'static str, cause: impl Into<ParameterCause>) -> Self {
        Self {
            parameter,
            cause: cause.into(),
        }
    }
}
