//! Breadth-first search back from the goal, for puzzles that have no formula.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::Arc;

use super::distances::{self, Distances};
use super::{SolveError, Solver, Strategy};
use crate::puzzle::{Move, Position, Puzzle, Rules};

const UNREACHED: u32 = u32::MAX;

/// A search of every position, which ends in a [`Solver`]. It can be run a little at a time, for a
/// program that must not pause.
///
/// ```
/// # use std::ops::ControlFlow;
/// # use hanoi::{Puzzle, Rules, solver::Search};
/// let puzzle = Puzzle::usual(Rules::with_towers(4).unwrap(), 6)?;
/// let mut search = Search::new(&puzzle)?;
/// let solver = loop {
///     match search.run(1000) {
///         ControlFlow::Continue(unfinished) => search = unfinished,
///         ControlFlow::Break(solver) => break solver,
///     }
/// };
/// assert_eq!(solver.distance(puzzle.start()), 17);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Search {
    rules: Rules,
    goal: Position,
    /// By [`distances::index`].
    distances: Vec<u32>,
    frontier: VecDeque<u32>,
}

impl Search {
    /// A search for the rules and goal of `puzzle`, not yet begun. Try [`Solver::by_formula`]
    /// first: it is instant, and its moves come with better reasons.
    pub fn new(puzzle: &Puzzle) -> Result<Self, SolveError> {
        SolveError::check(puzzle)?;
        let (rules, goal) = (puzzle.rules(), *puzzle.goal());
        let positions = usize::from(rules.tower_count()).pow(puzzle.disks().into());
        let mut distances = vec![UNREACHED; positions];
        let first = distances::index(rules, &goal);
        distances[first as usize] = 0;
        Ok(Self {
            rules,
            goal,
            distances,
            frontier: [first].into(),
        })
    }

    /// Visits this many more positions. It breaks with the solver once there are none left.
    pub fn run(mut self, positions: usize) -> ControlFlow<Solver, Self> {
        self.visit(positions);
        match self.frontier.is_empty() {
            true => ControlFlow::Break(self.finish()),
            false => ControlFlow::Continue(self),
        }
    }

    /// Visits every position that is left.
    pub fn finish(mut self) -> Solver {
        self.visit(usize::MAX);
        Solver {
            rules: self.rules,
            goal: self.goal,
            strategy: Strategy::Searched(Arc::new(Distances::new(self.rules, self.distances))),
        }
    }

    fn visit(&mut self, positions: usize) {
        let (rules, goal, distances) = (self.rules, self.goal, &mut self.distances);
        let base = u32::from(rules.tower_count());
        // Moves are followed backwards, which matters where routes are one-way.
        let indexes = |Move { from, to }| (from.index().into(), to.index().into());
        let routes: Vec<(usize, usize)> = rules.routes().map(indexes).collect();
        for _ in 0..positions {
            let Some(here) = self.frontier.pop_front() else {
                return;
            };
            // For each tower, the place value of its top disk's digit.
            let (mut tops, mut digits, mut place) = ([UNREACHED; 8], here, 1);
            for _ in 0..goal.disks() {
                let top = &mut tops[(digits % base) as usize];
                (*top, digits, place) = (place.min(*top), digits / base, place * base);
            }
            for &(from, to) in &routes {
                if tops[to] < tops[from] {
                    let before = here + tops[to] * from as u32 - tops[to] * to as u32;
                    if distances[before as usize] == UNREACHED {
                        distances[before as usize] = distances[here as usize] + 1;
                        self.frontier.push_back(before);
                    }
                }
            }
        }
    }
}
