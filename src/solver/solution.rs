//! A solution that is never written out in full.

use super::Moves;
use super::transfer::Transfer;
use crate::words::smallest;
use crate::{Disk, Move, Position, Tower};

/// A shortest list of moves. Any move, and the position after it, is worked out on request.
///
/// ```
/// # use hanoi::{Puzzle, Solver};
/// let puzzle = Puzzle::standard(2)?;
/// let solution = Solver::new(&puzzle).solve(puzzle.start());
/// let moves: Vec<_> = solution.steps().map(|step| step.action.to_string()).collect();
/// assert_eq!(moves, ["A → B", "A → C", "B → C"]);
/// assert_eq!(solution.position_after(2).unwrap().to_string(), "BC");
/// # Ok::<(), hanoi::PuzzleError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solution {
    start: Position,
    plan: Vec<Transfer>,
}

/// One move of a [`Solution`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Its place in the solution, from 1.
    pub number: u128,
    /// The disk that moves.
    pub disk: Disk,
    /// Where it moves from and to.
    pub action: Move,
    /// Why it moves.
    pub purpose: Purpose,
}

impl Step {
    /// Its purpose, as a sentence.
    pub fn reason(&self) -> String {
        match self.purpose {
            Purpose::MakesWay { disk, to, aside } => {
                let (smaller, go) = (smallest(disk - 1), if disk == 2 { "goes" } else { "go" });
                format!("Disk {disk} must reach {to}, so {smaller} {go} to {aside} first.")
            }
            Purpose::Arrives => format!("Disk {} is home, and never moves again.", self.disk),
            Purpose::Waits => format!(
                "Disk {} steps aside, to wait while the smaller disks cross over.",
                self.disk
            ),
        }
    }
}

/// Why a move is in the solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// It helps to clear the way for the next move of a larger disk.
    MakesWay {
        /// The larger disk.
        disk: Disk,
        /// Where that disk is going.
        to: Tower,
        /// Where all the smaller disks must be first.
        aside: Tower,
    },
    /// The disk lands where the goal has it, and never moves again.
    Arrives,
    /// The largest misplaced disk waits on the spare tower while the smaller ones cross over.
    Waits,
}

impl Solution {
    pub(super) fn new(start: Position, plan: Vec<Transfer>) -> Self {
        Self { start, plan }
    }

    /// How many moves it has.
    pub fn len(&self) -> u128 {
        self.plan.iter().map(|part| part.len()).sum()
    }

    /// Whether it starts at the goal.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Move `number`, counting from 1.
    pub fn step(&self, number: u128) -> Option<Step> {
        let (index, done) = self.locate(number.checked_sub(1)?)?;
        let (part, later) = (self.plan[index], &self.plan[index + 1..]);
        let (disk, action) = part.step(done + 1);
        let next_larger_than = |size: Disk| {
            part.next_larger(size, done + 1)
                .or_else(|| later.iter().find_map(|part| part.next_larger(size, 0)))
        };
        let purpose = match next_larger_than(disk) {
            Some((disk, Move { from, to })) => Purpose::MakesWay {
                disk,
                to,
                aside: from.spare(to),
            },
            None if next_larger_than(disk - 1).is_some() => Purpose::Waits,
            None => Purpose::Arrives,
        };
        Some(Step {
            number,
            disk,
            action,
            purpose,
        })
    }

    /// The first move of the largest disk that moves. Everything before it only clears its way.
    pub fn turning_point(&self) -> Option<Step> {
        let parts = || self.plan.iter().filter(|part| part.len() > 0);
        let largest = parts().map(|part| *part.disks().end()).max()?;
        let mut before = 0;
        for part in parts() {
            if *part.disks().end() == largest {
                return self.step(before + part.len().div_ceil(2));
            }
            before += part.len();
        }
        None
    }

    /// Every move, in order.
    pub fn steps(&self) -> impl Iterator<Item = Step> + '_ {
        (1..).map_while(|number| self.step(number))
    }

    /// Every move but the first `skip`. It is much quicker than [`steps`](Self::steps).
    pub fn moves_after(&self, skip: u128) -> Moves {
        let (index, done) = self.locate(skip).unwrap_or((self.plan.len(), 0));
        Moves::new(&self.plan[index..], done)
    }

    /// The position once `moves` moves are made, if there are that many.
    pub fn position_after(&self, mut moves: u128) -> Option<Position> {
        let mut position = self.start;
        for part in &self.plan {
            if moves == 0 {
                break;
            }
            let done = moves.min(part.len());
            part.apply(&mut position, done);
            moves -= done;
        }
        (moves == 0).then_some(position)
    }

    /// The transfer under way once `moves` moves are made, and how many of its own are done.
    fn locate(&self, mut moves: u128) -> Option<(usize, u128)> {
        for (index, part) in self.plan.iter().enumerate() {
            if moves < part.len() {
                return Some((index, moves));
            }
            moves -= part.len();
        }
        None
    }
}
