//! A solution that is never written out in full.

use std::sync::Arc;

use super::moves::{Moves, Source};
use super::plan::Plan;
use super::tree::{Method, Part, Tree};
use super::walk::Walk;
use super::{Purpose, SolveError, Solver, Step};
use crate::count::Count;
use crate::puzzle::{Position, Puzzle};

/// A list of moves that is the shortest, or the [best known](Self::is_proved). Any move, and the
/// position after it, is worked out on request.
///
/// ```
/// # use hanoi::{Puzzle, Solution};
/// let solution = Solution::of(&Puzzle::standard(2)?)?;
/// let moves: Vec<_> = solution.steps().map(|step| step.action.to_string()).collect();
/// assert_eq!(moves, ["A → B", "A → C", "B → C"]);
/// assert_eq!(solution.position_after(2).unwrap().to_string(), "BC");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solution {
    route: Route,
    is_proved: bool,
}

#[derive(Clone, Debug)]
pub(super) enum Route {
    Plan(Plan),
    Tree(Tree),
    Walk(Walk),
}

impl Solution {
    /// The solution from the start of `puzzle`. From one full stack to another it takes no search,
    /// however many towers there are.
    pub fn of(puzzle: &Puzzle) -> Result<Self, SolveError> {
        match Self::by_formula(puzzle) {
            Some(solution) => Ok(solution),
            None => Ok(Solver::new(puzzle)?.solve(puzzle.start())),
        }
    }

    /// Whether [`of`](Self::of) would refuse, found without any search.
    pub fn refusal(puzzle: &Puzzle) -> Option<SolveError> {
        SolveError::check(puzzle)
            .err()
            .filter(|_| Self::by_formula(puzzle).is_none())
    }

    /// The solution of `puzzle`, if it takes no search.
    pub fn by_formula(puzzle: &Puzzle) -> Option<Self> {
        let (rules, start, disks) = (puzzle.rules(), puzzle.start(), puzzle.disks());
        if let Some(solver) = Solver::by_formula(puzzle) {
            return Some(solver.solve(start));
        }
        let parts = match start.single_tower().zip(puzzle.goal().single_tower()) {
            _ if start == puzzle.goal() => Vec::new(),
            ends => ends.map(|(from, to)| vec![Part::stack(rules, disks, from, to)])?,
        };
        Some(Self {
            is_proved: parts.is_empty() || Count::new(rules, disks.into()).is_proved(),
            route: Route::Tree(Tree::new(
                &Arc::new(Method::new(rules, disks)),
                *start,
                parts,
            )),
        })
    }

    pub(super) fn proved(route: Route) -> Self {
        Self {
            route,
            is_proved: true,
        }
    }

    /// Whether it is known that no solution is shorter.
    pub fn is_proved(&self) -> bool {
        self.is_proved
    }

    /// How many moves it has.
    pub fn len(&self) -> u128 {
        match &self.route {
            Route::Plan(plan) => plan.len(),
            Route::Tree(tree) => tree.length,
            Route::Walk(walk) => walk.length(),
        }
    }

    /// Whether it starts at the goal.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Move `number`, counting from 1.
    pub fn step(&self, number: u128) -> Option<Step> {
        let before = number.checked_sub(1)?;
        let (disk, action, purpose) = match &self.route {
            Route::Plan(plan) => return plan.step(number),
            Route::Tree(tree) => tree.after(before).first_step()?,
            Route::Walk(walk) => {
                let (disk, action) = walk.after(before).next()?;
                (
                    disk,
                    action,
                    Purpose::Nears {
                        left: self.len() - number,
                    },
                )
            }
        };
        Some(Step {
            number,
            disk,
            action,
            purpose,
        })
    }

    /// The first move of the largest disk that moves. Everything before it only clears its way.
    /// A solution found by search has no such shape.
    pub fn turning_point(&self) -> Option<Step> {
        match &self.route {
            Route::Plan(plan) => plan.turning_point(),
            Route::Tree(tree) => {
                let mut sizes = (0..tree.position.disks()).rev();
                self.step(1 + sizes.find_map(|disk| tree.next_larger(disk))?.0)
            }
            Route::Walk(_) => None,
        }
    }

    /// Every move, in order.
    pub fn steps(&self) -> impl Iterator<Item = Step> + '_ {
        (1..).map_while(|number| self.step(number))
    }

    /// Every move but the first `skip`. It is much quicker than [`steps`](Self::steps).
    ///
    /// ```
    /// # use hanoi::{Puzzle, Solution};
    /// let solution = Solution::of(&Puzzle::standard(64)?)?;
    /// let disks = solution.moves_after((1 << 63) - 2).map(|(disk, _)| disk);
    /// assert_eq!(disks.take(3).collect::<Vec<_>>(), [1, 64, 1]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn moves_after(&self, skip: u128) -> Moves {
        Moves(match &self.route {
            Route::Plan(plan) => Source::Plan(plan.moves_after(skip)),
            Route::Tree(tree) => Source::Tree(tree.after(skip)),
            Route::Walk(walk) => Source::Walk(walk.after(skip)),
        })
    }

    /// The position once `moves` moves are made, if there are that many.
    pub fn position_after(&self, moves: u128) -> Option<Position> {
        match &self.route {
            Route::Plan(plan) => plan.position_after(moves),
            _ if moves > self.len() => None,
            Route::Tree(tree) => Some(tree.after(moves).position),
            Route::Walk(walk) => Some(walk.after(moves).position),
        }
    }
}
