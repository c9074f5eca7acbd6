//! What the checker found.

use std::fmt;

use super::Note;
use super::reader::Place;
use crate::puzzle::{IllegalMove, Move, Position, Puzzle};
use crate::words::{counted, grouped};

/// How a list of moves ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Every move is legal, and the last reaches the goal.
    Solved,
    /// Every move is legal, but the disks are not at the goal.
    Unfinished,
    /// A move breaks a rule.
    Illegal,
}

/// The first move that breaks a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// Its place in the list, from 1.
    pub number: usize,
    /// The line it is on.
    pub line: usize,
    /// The move, unless it names only a disk that is not there.
    pub action: Option<Move>,
    /// The rule it breaks.
    pub why: IllegalMove,
    /// Where it starts and ends in the text, in bytes.
    pub span: (usize, usize),
}

impl Fault {
    pub(super) fn new(number: usize, place: Place, action: Option<Move>, why: IllegalMove) -> Self {
        let (line, span) = (place.line, (place.bytes.start, place.bytes.end));
        Self {
            number,
            line,
            action,
            why,
            span,
        }
    }
}

/// The verdict on a list of moves. It prints as one line, and with the `serde` feature it
/// serializes as the API's JSON.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// The puzzle that the moves were played on.
    pub puzzle: Puzzle,
    /// The moves up to the first illegal one.
    pub moves: Vec<Move>,
    /// Where they leave the disks.
    pub position: Position,
    /// The fewest moves known to solve the puzzle. Past a search's reach, only a formula gives it.
    pub minimum: Option<u128>,
    /// Whether it is proved that no solution has fewer.
    pub is_proved: bool,
    /// The fewest moves from `position` to the goal, unless the puzzle is too large to search.
    pub remaining: Option<u128>,
    /// The number of the first move that did not bring the goal closer.
    pub first_detour: Option<usize>,
    /// Whether the moves fit other puzzles about as well. No detour is then named.
    pub is_guess: bool,
    /// The first illegal move.
    pub fault: Option<Fault>,
    /// Each choice that had to be made in reading the parameters, and then the list.
    pub notes: Vec<Note>,
}

/// What a [`Verdict`] says when it prints, apart from its first detour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Summary {
    /// A move breaks a rule.
    Illegal(Fault),
    /// It is solved in the fewest moves known.
    Shortest {
        /// How many that is.
        moves: usize,
    },
    /// It is solved, but not in the fewest moves known.
    Solved {
        /// How many it took.
        moves: usize,
        /// The fewest, if any number is known.
        minimum: Option<u128>,
    },
    /// The moves are legal, but do not reach the goal.
    Unfinished {
        /// How many there are.
        moves: usize,
        /// How far away the goal is, if that is known and the puzzle is no guess.
        remaining: Option<u128>,
    },
}

impl Verdict {
    /// How the list ends.
    pub fn outcome(&self) -> Outcome {
        match self.fault {
            Some(_) => Outcome::Illegal,
            None if self.position == *self.puzzle.goal() => Outcome::Solved,
            None => Outcome::Unfinished,
        }
    }

    /// The facts that it prints.
    ///
    /// ```
    /// # use hanoi::{Parameters, check, checker::Summary};
    /// let verdict = check(&Parameters::default(), "AB AC BC")?;
    /// assert_eq!(verdict.summary(), Summary::Shortest { moves: 3 });
    /// # Ok::<(), hanoi::checker::CheckError>(())
    /// ```
    pub fn summary(&self) -> Summary {
        let (moves, minimum) = (self.moves.len(), self.minimum);
        let remaining = self.remaining.filter(|_| !self.is_guess);
        match (self.fault, self.outcome()) {
            (Some(fault), _) => Summary::Illegal(fault),
            (_, Outcome::Solved) if minimum == Some(moves as u128) => Summary::Shortest { moves },
            (_, Outcome::Solved) => Summary::Solved { moves, minimum },
            _ => Summary::Unfinished { moves, remaining },
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Solved => "solved",
            Self::Unfinished => "unfinished",
            Self::Illegal => "illegal",
        })
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves = counted(self.moves.len(), "move");
        let least = if self.is_proved {
            "fewest possible"
        } else {
            "best known"
        };
        match self.summary() {
            Summary::Illegal(fault) => {
                let (number, line) = (grouped(fault.number), fault.line);
                write!(
                    f,
                    "Move {number}, on line {line}, is illegal. {}",
                    fault.why
                )
            }
            Summary::Shortest { .. } => write!(f, "Solved in {moves}, the {least}."),
            Summary::Solved { minimum: None, .. } => write!(f, "Solved in {moves}."),
            Summary::Solved {
                minimum: Some(minimum),
                ..
            } => {
                let least = least.trim_end_matches(" possible");
                write!(f, "Solved in {moves}. The {least} is {}.", grouped(minimum))
            }
            Summary::Unfinished {
                remaining: None, ..
            } => write!(f, "Unfinished after {moves}."),
            Summary::Unfinished {
                remaining: Some(remaining),
                ..
            } => {
                let remaining = counted(remaining, "move");
                write!(f, "Unfinished after {moves}. The goal is {remaining} away.")
            }
        }?;
        match self.first_detour {
            Some(number) => write!(f, " The first detour is move {}.", grouped(number)),
            None => Ok(()),
        }
    }
}
