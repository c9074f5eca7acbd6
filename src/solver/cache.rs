//! The results of recent searches.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{Search, Solution, SolveError, Solver};
use crate::puzzle::Puzzle;

/// Remembers the solvers that took a [`Search`], so that a puzzle is searched only once. Each takes
/// up to 4 MiB. When it is full, the one least recently used is dropped. Threads can share it.
///
/// ```
/// # use hanoi::{Puzzle, Rules, SolverCache};
/// let puzzle = Puzzle::usual(Rules::with_towers(4).unwrap(), 6)?;
/// let cache = SolverCache::default();
/// assert!(cache.get(&puzzle).is_none());
/// assert_eq!(cache.solver(&puzzle)?.distance(puzzle.start()), 17);
/// assert!(cache.get(&puzzle).is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct SolverCache {
    /// Most recently used first.
    solvers: Mutex<VecDeque<Solver>>,
    capacity: usize,
}

impl Default for SolverCache {
    /// A cache of four solvers.
    fn default() -> Self {
        Self::new(4)
    }
}

impl SolverCache {
    /// An empty cache that holds up to `capacity` solvers.
    pub const fn new(capacity: usize) -> Self {
        Self {
            solvers: Mutex::new(VecDeque::new()),
            capacity,
        }
    }

    /// The solver for `puzzle`, if it has a formula or is in the cache. This never searches.
    pub fn get(&self, puzzle: &Puzzle) -> Option<Solver> {
        Solver::by_formula(puzzle).or_else(|| {
            let mut solvers = self.lock();
            let index = solvers.iter().position(|solver| solver.is_for(puzzle))?;
            let solver = solvers.remove(index)?;
            solvers.push_front(solver.clone());
            Some(solver)
        })
    }

    /// Stores the result of a [`Search`].
    pub fn insert(&self, solver: Solver) {
        let mut solvers = self.lock();
        // Two threads may have searched the same puzzle at once.
        solvers.retain(|other| (other.rules, other.goal) != (solver.rules, solver.goal));
        solvers.push_front(solver);
        solvers.truncate(self.capacity);
    }

    /// The solver for `puzzle`, after a search if it takes one.
    pub fn solver(&self, puzzle: &Puzzle) -> Result<Solver, SolveError> {
        if let Some(solver) = self.get(puzzle) {
            return Ok(solver);
        }
        let solver = Search::new(puzzle)?.finish();
        self.insert(solver.clone());
        Ok(solver)
    }

    /// The solution from the start of `puzzle`. From one full stack to another it takes no search,
    /// however many towers there are.
    pub fn solution(&self, puzzle: &Puzzle) -> Result<Solution, SolveError> {
        match Solution::by_formula(puzzle) {
            Some(solution) => Ok(solution),
            None => Ok(self.solver(puzzle)?.solve(puzzle.start())),
        }
    }

    fn lock(&self) -> MutexGuard<'_, VecDeque<Solver>> {
        self.solvers.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
