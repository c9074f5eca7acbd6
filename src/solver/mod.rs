//! Shortest solutions, from any position.
//!
//! # Caching
//! Most puzzles are solved by formula. With four towers or more, or a scattered goal under cyclic
//! rules, a [`Solver`] takes a [`Search`] of up to a million positions, which is worth doing once.
//!
//! [`Solver::new`] and [`Solution::of`] search each time that they are called. To search once, keep
//! the solver, or get it from a [`SolverCache`].

mod cache;
mod classic;
mod distances;
mod milestone;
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

pub use cache::SolverCache;
pub use milestone::Milestone;
pub use moves::Moves;
pub use recursion::Subgoal;
pub use search::Search;
pub use solution::Solution;
pub use step::{Purpose, Step};

use std::sync::Arc;

use crate::puzzle::{Position, Puzzle, Routing, Rules, Tower};
use distances::Distances;
use plan::Plan;
use solution::Route;
use tree::{Method, Tree};
use walk::Walk;

/// A puzzle has no formula, and too many positions to search. It prints with what would work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "With {} towers, a mixed-up puzzle can have up to {} disks. Use fewer disks, or {}.",
    .rules.tower_count(),
    .rules.max_searched_disks(),
    match .rules.routing() {
        Routing::Cyclic => "make the goal one full stack",
        Routing::Classic | Routing::Adjacent => "start and end with full stacks",
    }
)]
pub struct SolveError {
    rules: Rules,
}

impl SolveError {
    /// The rules of the puzzle. Under cyclic rules, a goal of one full stack would lift the limit.
    /// Under others, it takes a full stack at both ends.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The most disks that can be searched under those rules.
    pub fn max_disks(&self) -> u32 {
        self.rules.max_searched_disks()
    }

    /// Fails if `puzzle` has too many positions to search.
    fn check(puzzle: &Puzzle) -> Result<(), Self> {
        let rules = puzzle.rules();
        match u32::from(puzzle.disks()) <= rules.max_searched_disks() {
            true => Ok(()),
            false => Err(Self { rules }),
        }
    }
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
    strategy: Strategy,
}

#[derive(Clone, Debug)]
enum Strategy {
    Classic,
    Line(Arc<Method>),
    Circle(Tower, Arc<Method>),
    Searched(Arc<Distances>),
}

impl Solver {
    /// A solver for the rules and goal of `puzzle`, by formula or else after a [`Search`].
    pub fn new(puzzle: &Puzzle) -> Result<Self, SolveError> {
        match Self::by_formula(puzzle) {
            Some(solver) => Ok(solver),
            None => Search::new(puzzle).map(Search::finish),
        }
    }

    /// A solver for the rules and goal of `puzzle`, if a formula gives the distance from every
    /// position. Otherwise it takes a [`Search`].
    pub fn by_formula(puzzle: &Puzzle) -> Option<Self> {
        let (rules, goal) = (puzzle.rules(), *puzzle.goal());
        let method = || Arc::new(Method::new(rules, goal.disks()));
        let strategy = match rules.routing() {
            Routing::Classic => (rules.tower_count() == 3).then_some(Strategy::Classic)?,
            Routing::Adjacent => Strategy::Line(method()),
            Routing::Cyclic => Strategy::Circle(goal.single_tower()?, method()),
        };
        Some(Self {
            rules,
            goal,
            strategy,
        })
    }

    /// Whether it was made for the rules and goal of `puzzle`.
    fn is_for(&self, puzzle: &Puzzle) -> bool {
        self.rules == puzzle.rules() && self.goal == *puzzle.goal()
    }

    /// The shortest solution from `position`, found in time proportional to the disks.
    ///
    /// # Panics
    /// If `position` has other disks or towers than the puzzle.
    pub fn solve(&self, position: &Position) -> Solution {
        self.expect_own(position);
        Solution::proved(match &self.strategy {
            Strategy::Classic => Route::Plan(Plan::new(
                *position,
                classic::shortest(position, &self.goal),
            )),
            Strategy::Line(method) => Route::Tree(routed::along_line(method, position, &self.goal)),
            Strategy::Circle(target, method) => {
                let mut parts = Vec::new();
                routed::gather(position, *target, |part| parts.push(part));
                Route::Tree(Tree::new(method, *position, parts))
            }
            Strategy::Searched(distances) => Route::Walk(Walk::new(distances, *position)),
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
        match &self.strategy {
            Strategy::Classic => classic::distance(position, &self.goal),
            Strategy::Line(_) => {
                routed::place_on_line(position).abs_diff(routed::place_on_line(&self.goal))
            }
            Strategy::Circle(target, method) => {
                let mut moves = 0;
                routed::gather(position, *target, |part| moves += method.length(part));
                moves
            }
            Strategy::Searched(distances) => distances.distance(position).into(),
        }
    }

    fn searched_bytes(&self) -> usize {
        match &self.strategy {
            Strategy::Searched(distances) => distances.bytes(),
            _ => 0,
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
