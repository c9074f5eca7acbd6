//! What a reader should be told of how their puzzle was read.

use std::fmt;

/// A choice that had to be made in reading a puzzle. It prints as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParameterNote {
    /// The start lists small disks first, so its stacks were read from the top down.
    StartTopFirst,
    /// The goal does.
    GoalTopFirst,
}

impl fmt::Display for ParameterNote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let end = match self {
            Self::StartTopFirst => "start",
            Self::GoalTopFirst => "goal",
        };
        write!(
            f,
            "The {end} lists small disks first, so each stack was read from the top down."
        )
    }
}
