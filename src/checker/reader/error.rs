//! Why a text has no verdict.

use super::TowerLabel;
use crate::words::listed;

/// Why a text is not a list of moves.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Line {line}: {cause}")]
pub struct ReadError {
    line: usize,
    cause: ReadCause,
}

impl ReadError {
    /// The line at fault, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// What is wrong with it.
    pub fn cause(&self) -> &ReadCause {
        &self.cause
    }
}

/// What a [`ReadError`] found. Someone's text is cut short in these, and has no control characters.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadCause {
    /// This text may have been meant as a move.
    #[error(
        "“{0}” can’t be read as a move. Write a move like “A to C” or “Move disk 1 from A to C”, \
         with nothing else on the line. If this line is not a move, take it out."
    )]
    NotAMove(String),
    /// No line has a move. This is the first.
    #[error("“{0}” is not a move, and no other line has one. Write each move like “A to C”.")]
    NoMoves(String),
    /// A move names a tower that the rest of the list does not have.
    #[error(
        "There is no tower “{name}”. The towers are {}. If there should be more, give the \
         number of towers.",
        listed(.known, "and")
    )]
    UnknownTower {
        /// What the move calls it.
        name: TowerLabel,
        /// What the list calls the puzzle's towers.
        known: Vec<TowerLabel>,
    },
    /// A strict check does not take this name for a tower.
    #[error(
        "There is no tower “{0}” in a strict check, where towers are counted from A or from 1."
    )]
    NotStrict(TowerLabel),
    /// A move has a number where its first tower should be.
    #[error(
        "This move has the number {number} and only one tower, {tower}. Name both towers, like “A \
         to C”, or say that the number is a disk, like “disk {number} to {tower}”."
    )]
    OneTower {
        /// The number, as it was written.
        number: String,
        /// Where the move goes.
        tower: TowerLabel,
    },
    /// A table says only where each move starts.
    #[error("This table has a From column, but no To column to say where each disk goes.")]
    NoDestinationColumn,
    /// A row says only where its move starts.
    #[error("This row’s To cell is empty.")]
    NoDestination,
    /// It is a PDF or some other binary file, which is what UTF-16 with no byte-order mark looks
    /// like too.
    #[error(
        "This is not a text file, or it is UTF-16 with no byte-order mark. Save it as plain text \
         or CSV in UTF-8, and try again."
    )]
    NotText,
    /// The moves could not be stored.
    #[error("There is not enough memory for so many moves.")]
    OutOfMemory,
}

impl ReadCause {
    pub(crate) fn on(self, line: usize) -> ReadError {
        ReadError { line, cause: self }
    }
}
