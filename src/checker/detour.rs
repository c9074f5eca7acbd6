//! Where a list of moves first leaves every shortest path.

use crate::puzzle::{Move, Puzzle};
use crate::solver::Solver;

/// The number of the first move that does not bring the goal closer. `moves` must be legal.
pub(super) fn first(solver: &Solver, puzzle: &Puzzle, moves: &[Move]) -> Option<usize> {
    let (mut solution, mut made) = (solver.solve(puzzle.start()), 0);
    // Following a solution is much quicker than asking for distances, so ask only where the list
    // leaves it.
    loop {
        let pairs = moves[made..].iter().zip(solution.moves_after(0));
        let followed = pairs
            .take_while(|&(&action, (_, best))| action == best)
            .count();
        let action = *moves.get(made + followed)?;
        made += followed + 1;
        let fork = solution.position_after(followed as u128)?;
        let onward = solver.solve(&puzzle.rules().after(&fork, action).ok()?);
        if onward.len() + followed as u128 >= solution.len() {
            return Some(made);
        }
        solution = onward;
    }
}
