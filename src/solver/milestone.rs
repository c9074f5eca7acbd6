//! The sub-goal that a solution works towards first.

use std::cmp::Reverse;

use super::Solution;
use crate::puzzle::{Disk, Move, Position, Tower};

/// The moment when the largest disk that has to move is free to go.
///
/// ```
/// # use hanoi::{Puzzle, Solution, puzzle::Tower};
/// let milestone = Solution::of(&Puzzle::standard(4)?)?.milestone().unwrap();
/// assert_eq!((milestone.disk, milestone.action.to), (4, Tower::C));
/// assert_eq!(milestone.position.to_string(), "BBBA");
/// assert_eq!(milestone.waiting_towers().collect::<Vec<_>>(), [Tower::B]);
/// assert_eq!(milestone.largest_misplaced(&"ACBA".parse()?), Some(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Milestone {
    /// That disk.
    pub disk: Disk,
    /// Its first move.
    pub action: Move,
    /// The position just before that move.
    pub position: Position,
}

impl Milestone {
    /// The towers that the smaller disks wait on.
    pub fn waiting_towers(&self) -> impl Iterator<Item = Tower> + '_ {
        Tower::all().filter(|&tower| self.position.top(tower).is_some_and(|top| top < self.disk))
    }

    /// The largest disk of `position` that is not yet where it must wait. It has to get there
    /// first.
    pub fn largest_misplaced(&self, position: &Position) -> Option<Disk> {
        (1..self.disk).rfind(|&disk| position.tower_of(disk) != self.position.tower_of(disk))
    }

    /// Whether it can be reached from `position` by moving only the smaller disks.
    pub fn is_ahead_of(&self, position: &Position) -> bool {
        let smaller = usize::from(self.disk) - 1;
        (position.towers().skip(smaller)).eq(self.position.towers().skip(smaller))
    }
}

impl Solution {
    /// None if it has no moves. A solution found by search is walked from end to end for this.
    pub fn milestone(&self) -> Option<Milestone> {
        let (moves_before, (disk, action)) = match self.turning_point() {
            Some(step) => (step.number - 1, (step.disk, step.action)),
            None => ((0..).zip(self.moves_after(0))).min_by_key(|&(_, (disk, _))| Reverse(disk))?,
        };
        Some(Milestone {
            disk,
            action,
            position: self.position_after(moves_before)?,
        })
    }
}
