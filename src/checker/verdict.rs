//! What the checker found.

use std::fmt;

use super::Note;
use super::reader::Place;
use crate::puzzle::{IllegalMove, Move, Position, Puzzle};
use crate::recursion::{Diagnosis, Mistake};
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
    /// The fewest moves from `position` to the goal, unless the puzzle is too large to search, or the
    /// list breaks off and leaves that in doubt.
    pub remaining: Option<u128>,
    /// The number of the first move that did not bring the goal closer.
    pub first_detour: Option<usize>,
    /// Whether the moves fit other puzzles about as well. No detour is then named.
    pub is_guess: bool,
    /// Whether the list ends in dots, in the middle of a move or in a crash. It is then never solved.
    pub breaks_off: bool,
    /// The puzzle that it does solve, if it is one of an [`Exercise`](super::Exercise)'s files and
    /// fails that.
    pub solves_instead: Option<Puzzle>,
    /// The mistakes with which a recursion prints exactly this list.
    pub diagnosis: Option<Diagnosis>,
    /// The first illegal move.
    pub fault: Option<Fault>,
    /// Each choice that had to be made in reading the parameters, and then the list.
    pub notes: Vec<Note>,
}

/// What a [`Verdict`] says first when it prints.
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
            None if !self.breaks_off && self.position == *self.puzzle.goal() => Outcome::Solved,
            None => Outcome::Unfinished,
        }
    }

    /// Each mistake of its [diagnosis](Self::diagnosis), once.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let explanations = self.diagnosis.iter().flat_map(|found| &found.explanations);
        let mut all: Vec<Mistake> = explanations.flat_map(|it| it.mistakes.clone()).collect();
        all.sort();
        all.dedup();
        all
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

/// "3 disks from A to C".
pub fn puzzle_in_words(puzzle: &Puzzle) -> String {
    let [start, goal] = [puzzle.start(), puzzle.goal()].map(end_in_brief);
    format!("{} from {start} to {goal}", counted(puzzle.disks(), "disk"))
}

/// The tower of a full stack, or else a letter for each disk.
pub fn end_in_brief(end: &Position) -> String {
    end.single_tower()
        .map_or(end.to_string(), |tower| tower.to_string())
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (moves, puzzle) = (
            counted(self.moves.len(), "move"),
            puzzle_in_words(&self.puzzle),
        );
        let least = if self.is_proved {
            "fewest"
        } else {
            "best known"
        };
        match self.summary() {
            Summary::Illegal(Fault {
                number, line, why, ..
            }) => {
                write!(
                    f,
                    "Move {}, on line {line}, is illegal. {why}",
                    grouped(number)
                )?;
            }
            Summary::Shortest { .. } => {
                let possible = if self.is_proved { " possible" } else { "" };
                write!(f, "Moves {puzzle} in {moves}, the {least}{possible}.")?;
            }
            Summary::Solved { minimum, .. } => {
                write!(f, "Moves {puzzle} in {moves}.")?;
                minimum.map_or(Ok(()), |it| write!(f, " The {least} is {}.", grouped(it)))?;
            }
            Summary::Unfinished { remaining, .. } => {
                write!(f, "Unfinished after {moves}.")?;
                f.write_str(if self.breaks_off {
                    " The list breaks off."
                } else {
                    ""
                })?;
                remaining.map_or(Ok(()), |it| {
                    write!(f, " The goal is {} away.", counted(it, "move"))
                })?;
            }
        }
        if let Some(number) = self.first_detour {
            write!(f, " The first detour is move {}.", grouped(number))?;
        }
        if self.outcome() != Outcome::Solved && !self.is_guess {
            write!(f, " The puzzle is {puzzle}.")?;
        }
        match &self.solves_instead {
            Some(other) => write!(f, " This list solves another: {}.", puzzle_in_words(other)),
            None => Ok(()),
        }
    }
}
