//! The results of recent searches.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{Solution, SolveError, Solver};
use crate::puzzle::Puzzle;

/// Charged for each solver on top of its distances. It limits how many tiny solvers are kept, since
/// a lookup scans them all.
const OVERHEAD_BYTES: usize = 16 << 10;

/// Remembers the solvers that took a [`Search`](super::Search), so that a puzzle is searched only
/// once. It keeps the most recently used that fit in its limit of bytes. Threads can share it.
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
    max_bytes: usize,
}

impl Default for SolverCache {
    fn default() -> Self {
        Self::with_max_bytes(Self::DEFAULT_BYTES)
    }
}

impl SolverCache {
    /// The limit of the default cache: 16 MiB. The largest solver takes about 2 MiB.
    pub const DEFAULT_BYTES: usize = 16 << 20;

    /// An empty cache with this limit.
    pub const fn with_max_bytes(max_bytes: usize) -> Self {
        Self {
            solvers: Mutex::new(VecDeque::new()),
            max_bytes,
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

    /// Stores the result of a [`Search`](super::Search), unless it is larger than the limit.
    pub fn insert(&self, solver: Solver) {
        let mut solvers = self.lock();
        // Two threads may have searched the same puzzle at once.
        solvers.retain(|other| (other.rules, other.goal) != (solver.rules, solver.goal));
        solvers.push_front(solver);
        let mut room = self.max_bytes;
        solvers.retain(|solver| {
            let left = room.checked_sub(OVERHEAD_BYTES + solver.searched_bytes());
            room = left.unwrap_or(room);
            left.is_some()
        });
    }

    /// The solver for `puzzle`, after a search if it takes one.
    pub fn solver(&self, puzzle: &Puzzle) -> Result<Solver, SolveError> {
        if let Some(solver) = self.get(puzzle) {
            return Ok(solver);
        }
        let solver = Solver::new(puzzle)?;
        self.insert(solver.clone());
        Ok(solver)
    }

    /// The [solution](Solution::of) of `puzzle`, after a search if it takes one.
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
