//! Where a list of moves first leaves every shortest path.

use crate::puzzle::{Move, Puzzle};
use crate::solver::Solver;

/// The number of the first move that does not bring the goal closer. `moves` must be legal.
pub(super) fn first(solver: &Solver, puzzle: &Puzzle, moves: &[Move]) -> Option<usize> {
    let mut position = *puzzle.start();
    let solution = solver.solve(&position);
    let (mut expected, mut distance) = (solution.moves_after(0), solution.len());
    for (number, &action) in (1..).zip(moves) {
        position.put(position.top(action.from)?, action.to);
        // Asking the solver is slow beside following it, so it is asked only at a fork.
        if expected.next().is_none_or(|(_, best)| best != action) {
            let onward = solver.solve(&position);
            if onward.len() >= distance {
                return Some(number);
            }
            expected = onward.moves_after(0);
        }
        distance -= 1;
    }
    None
}
