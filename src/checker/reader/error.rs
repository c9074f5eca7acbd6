//! Why a text has no verdict.

use super::TowerLabel;
use crate::words::{grouped, listed};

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
    /// The text is a program, and not what one printed.
    #[error("This is source code. Run it, and paste what it prints.")]
    SourceCode,
    /// The text talks about moves, and does not list them.
    #[error(
        "This is a plan or an example, and not a list of moves. Write every move, one disk at a time."
    )]
    Plan,
    /// The text has a chatbot's reasoning, and nothing else.
    #[error("This is only reasoning, with no answer after it.")]
    OnlyReasoning,
    /// The moves are numbered down the page, side by side.
    #[error("These moves are in columns. Write them in one column, in order.")]
    Columns,
    /// The list does not begin at the first move.
    #[error("This is only the middle or the end of a list. Begin at its first move.")]
    NoBeginning,
    /// The moves solve a smaller puzzle than the text speaks of, or stop short of that one.
    #[error("This list may be whole, or only part of a longer one. Give the number of disks.")]
    MayBePart,
    /// More than this many lists, or stretches of moves, have other lines between them.
    #[error(
        "The moves are broken into more than {} pieces. Leave only one list, with no lines between \
         its moves.",
        grouped(.0)
    )]
    TooManyPieces(usize),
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
