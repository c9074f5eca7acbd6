//! Shortest solutions.

mod classic;
mod moves;
mod plan;
mod recursion;
mod routed;
mod search;
mod solution;
mod step;
mod transfer;
mod tree;
mod walk;

pub use moves::Moves;
pub use recursion::Subgoal;
pub use search::Search;
pub use solution::Solution;
pub use step::{Purpose, Step};

use std::sync::Arc;

use crate::{Position, Puzzle, Rules, Tower};
use plan::Plan;
use search::{MOST_POSITIONS, Table};
use solution::Route;
use tree::{Method, Tree};
use walk::Walk;

/// A puzzle has no formula, and too many positions to search. It prints with what would work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "With {} towers, a mixed-up puzzle can have up to {} disks. Use fewer disks, or {}.",
    .rules.tower_count(),
    most_searched_disks(*.rules),
    if *.rules == Rules::CYCLIC { "make the goal one full stack" }
    else { "start and end with full stacks" }
)]
pub struct SolveError {
    rules: Rules,
}

/// Finds the shortest way to a puzzle's goal from any of its positions.
///
/// ```
/// # use hanoi::{Puzzle, Solver};
/// let legend = Puzzle::standard(64)?;
/// let solution = Solver::new(&legend)?.solve(legend.start());
/// assert_eq!(solution.len(), 18_446_744_073_709_551_615);
/// assert_eq!(solution.step(1 << 63).map(|step| step.disk), Some(64));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solver {
    rules: Rules,
    goal: Position,
    way: Way,
}

#[derive(Clone, Debug)]
enum Way {
    Classic,
    Line(Arc<Method>),
    Circle(Arc<Method>, Tower),
    Table(Arc<Table>),
}

pub(crate) fn most_searched_disks(rules: Rules) -> u32 {
    MOST_POSITIONS.ilog(rules.tower_count().into())
}

/// Whether no formula gives the distance to its goal from every position.
fn needs_search(puzzle: &Puzzle) -> bool {
    let is_scattered = puzzle.goal().single_tower().is_none();
    puzzle.rules().tower_count() > 3 || puzzle.rules() == Rules::CYCLIC && is_scattered
}

impl Solver {
    /// A solver for the rules and goal of `puzzle`. With four towers or more, or a scattered goal
    /// under cyclic rules, that takes a [`Search`]; the last few are kept, and not run again.
    pub fn new(puzzle: &Puzzle) -> Result<Self, SolveError> {
        let (rules, goal) = (puzzle.rules(), *puzzle.goal());
        let method = || Arc::new(Method::new(rules, goal.disks()));
        let way = match (rules, goal.single_tower()) {
            _ if needs_search(puzzle) => Way::Table(Table::of(puzzle)?),
            (Rules::ADJACENT, _) => Way::Line(method()),
            (Rules::CYCLIC, Some(tower)) => Way::Circle(method(), tower),
            _ => Way::Classic,
        };
        Ok(Self { rules, goal, way })
    }

    /// The shortest solution from `position`, found in time proportional to the disks.
    ///
    /// # Panics
    /// If `position` has other disks or towers than the puzzle.
    pub fn solve(&self, position: &Position) -> Solution {
        self.expect_own(position);
        Solution::proved(match &self.way {
            Way::Classic => Route::Plan(Plan::new(
                *position,
                classic::shortest(position, &self.goal),
            )),
            Way::Line(method) => Route::Tree(routed::along_line(method, position, &self.goal)),
            Way::Circle(method, target) => {
                let mut parts = Vec::new();
                routed::gather(position, *target, |part| parts.push(part));
                Route::Tree(Tree::new(method, *position, parts))
            }
            Way::Table(table) => Route::Walk(Walk::new(table, *position)),
        })
    }

    /// The fewest moves from `position` to the goal.
    ///
    /// ```
    /// # use hanoi::{Position, Puzzle, Solver};
    /// let solver = Solver::new(&Puzzle::standard(3)?)?;
    /// assert_eq!(solver.distance(&Position::from_letters("BBC").unwrap()), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Panics
    /// As [`solve`](Self::solve) does.
    pub fn distance(&self, position: &Position) -> u128 {
        self.expect_own(position);
        match &self.way {
            Way::Classic => classic::distance(position, &self.goal),
            Way::Line(_) => {
                routed::place_on_line(position).abs_diff(routed::place_on_line(&self.goal))
            }
            Way::Circle(method, target) => {
                let mut moves = 0;
                routed::gather(position, *target, |part| moves += method.length(part));
                moves
            }
            Way::Table(table) => table.distance(position).into(),
        }
    }

    fn expect_own(&self, position: &Position) {
        let mut other_towers = Tower::all().skip(self.rules.tower_count().into());
        assert!(
            position.disks() == self.goal.disks()
                && other_towers.all(|tower| position.bits(tower) == 0),
            "the position belongs to another puzzle"
        );
    }
}
