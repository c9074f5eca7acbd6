//! Why a text has no verdict.

/// Why a text is not a list of moves.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Line {line}: {cause}")]
pub struct ReadError {
    line: usize,
    cause: Cause,
}

impl ReadError {
    /// The line at fault, from 1.
    pub fn line(&self) -> usize {
        self.line
    }
}

/// Someone's text is already quoted in these.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Cause {
    #[error(
        "{0} can’t be read as a move. Write a move like “A to C” or “Move disk 1 from A to C”, \
         with nothing else on the line. If this line is not a move, take it out."
    )]
    NotAMove(String),
    #[error("{0} is not a move, and no other line has one. Write each move like “A to C”.")]
    NoMoves(String),
    #[error(
        "There is no tower {name}. The towers are {known}. If there should be more, give the \
         number of towers."
    )]
    UnknownTower { name: String, known: String },
    #[error("There is no tower {0} in a strict check, where towers are counted from A or from 1.")]
    NotStrict(String),
    #[error(
        "This move has the number {number} and only one tower, {tower}. Name both towers, like “A \
         to C”, or say that the number is a disk, like “disk {number} to {tower}”."
    )]
    OneTower { number: String, tower: String },
    #[error("This table has a From column, but no To column to say where each disk goes.")]
    NoDestinationColumn,
    #[error("This row’s To cell is empty.")]
    NoDestination,
    #[error("This is not a text file. Save it as plain text or CSV, and try again.")]
    NotText,
    #[error("There is not enough memory for so many moves.")]
    OutOfMemory,
}

impl Cause {
    pub fn on(self, line: usize) -> ReadError {
        ReadError { line, cause: self }
    }
}
