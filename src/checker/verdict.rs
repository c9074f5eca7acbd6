//! What the checker found.

use std::fmt;

use crate::notation::moves::Place;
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
    /// A sentence for each choice that had to be made in reading the list.
    pub notes: Vec<String>,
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
        match (
            self.fault,
            self.outcome(),
            self.minimum,
            self.remaining.filter(|_| !self.is_guess),
        ) {
            (Some(fault), ..) => {
                let (number, line) = (grouped(fault.number), fault.line);
                write!(
                    f,
                    "Move {number}, on line {line}, is illegal. {}",
                    fault.why
                )
            }
            (_, Outcome::Solved, None, _) => write!(f, "Solved in {moves}."),
            (_, Outcome::Solved, Some(minimum), _) if minimum == self.moves.len() as u128 => {
                write!(f, "Solved in {moves}, the {least}.")
            }
            (_, Outcome::Solved, Some(minimum), _) => {
                let least = least.trim_end_matches(" possible");
                write!(f, "Solved in {moves}. The {least} is {}.", grouped(minimum))
            }
            (.., None) => write!(f, "Unfinished after {moves}."),
            (.., Some(remaining)) => {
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
