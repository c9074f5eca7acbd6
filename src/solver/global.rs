//! One cache for the whole process, behind the functions that take none.

use std::ops::ControlFlow;

use super::{Search, Solution, SolveError, Solver, SolverCache};
use crate::puzzle::Puzzle;

pub(crate) static GLOBAL_CACHE: SolverCache = SolverCache::new(4);

impl Solver {
    /// [`SolverCache::solver`], with the [global cache](super#caching).
    pub fn new(puzzle: &Puzzle) -> Result<Self, SolveError> {
        GLOBAL_CACHE.solver(puzzle)
    }
}

impl Solution {
    /// [`SolverCache::solution`], with the [global cache](super#caching).
    pub fn of(puzzle: &Puzzle) -> Result<Self, SolveError> {
        GLOBAL_CACHE.solution(puzzle)
    }
}

impl Search {
    /// False if [`Solver::new`] would answer at once: by formula, from the
    /// [global cache](super#caching), or with an error.
    pub fn is_needed(puzzle: &Puzzle) -> bool {
        SolveError::check(puzzle).is_ok() && GLOBAL_CACHE.get(puzzle).is_none()
    }

    /// The search, at its beginning, if one [is needed](Self::is_needed).
    pub fn needed_for(puzzle: &Puzzle) -> Option<Self> {
        Self::is_needed(puzzle).then(|| Self::new(puzzle).ok())?
    }

    /// Like [`run`](Self::run), but the solver goes into the [global cache](super#caching). Gives
    /// itself back unless it has finished.
    pub fn advance(self, positions: usize) -> Option<Self> {
        match self.run(positions) {
            ControlFlow::Continue(unfinished) => Some(unfinished),
            ControlFlow::Break(solver) => {
                GLOBAL_CACHE.insert(solver);
                None
            }
        }
    }
}

// The integration tests share a process, and so would evict this search from the cache.
#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Rules;

    #[test]
    fn a_search_runs_in_slices_and_only_once() {
        let puzzle = Puzzle::usual(Rules::named(4, "classic").unwrap(), 10).unwrap();
        let search = Search::needed_for(&puzzle).unwrap().advance(10).unwrap();
        assert!(search.advance(1 << 20).is_none() && Search::needed_for(&puzzle).is_none());
        assert_eq!(Solver::new(&puzzle).unwrap().distance(puzzle.start()), 49);
    }
}
