//! Shortest solutions.

mod classic;
mod moves;
mod recursion;
mod solution;
mod transfer;

pub use moves::Moves;
pub use recursion::Subgoal;
pub use solution::{Purpose, Solution, Step};

use crate::{Position, Puzzle, Tower};

/// Finds the shortest way to a puzzle's goal from any of its positions.
///
/// ```
/// # use hanoi::{Puzzle, Solver};
/// let legend = Puzzle::standard(64)?;
/// let solution = Solver::new(&legend).solve(legend.start());
/// assert_eq!(solution.len(), 18_446_744_073_709_551_615);
/// assert_eq!(solution.step(1 << 63).map(|step| step.disk), Some(64));
/// # Ok::<(), hanoi::PuzzleError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solver {
    goal: Position,
}

impl Solver {
    /// A solver for the rules and goal of `puzzle`.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            goal: *puzzle.goal(),
        }
    }

    /// The shortest solution from `position`, found in time proportional to the disks.
    ///
    /// # Panics
    /// If `position` has other disks or towers than the puzzle.
    pub fn solve(&self, position: &Position) -> Solution {
        self.expect_own(position);
        Solution::new(*position, classic::shortest(position, &self.goal))
    }

    /// The fewest moves from `position` to the goal.
    ///
    /// # Panics
    /// As [`solve`](Self::solve) does.
    pub fn distance(&self, position: &Position) -> u128 {
        self.expect_own(position);
        classic::distance(position, &self.goal)
    }

    fn expect_own(&self, position: &Position) {
        let is_on_three_towers = Tower::all().skip(3).all(|tower| position.bits(tower) == 0);
        assert!(
            position.disks() == self.goal.disks() && is_on_three_towers,
            "the position belongs to another puzzle"
        );
    }
}
