//! What a player's wins add up to.

use hanoi::game::{Score, stars};
use hanoi::{Puzzle, SolverCache};

use crate::levels::{self, Place};
use crate::storage::{Attempt, Best, FallbackStorage, Store, account, bests};

/// Stores a won game if it is a best, and gives the best before it.
pub fn record_best(
    storage: &mut FallbackStorage<impl Store>,
    won: &Attempt,
    date: u64,
) -> Option<Score> {
    // Read again now: another tab may have done better since this one looked.
    let before = bests::get(storage, won.game.puzzle()).map(|best| best.score());
    if !won.assisted && before.is_none_or(|best| won.score().beats(best)) {
        let best = Best {
            game: won.game.clone(),
            millis: won.millis,
            date,
            hinted: won.hinted,
            owner: account::profile(storage),
            sent: false,
        };
        bests::set(storage, &best);
    }
    before
}

/// The stars of the best for `puzzle`, or 0. Any search blocks, so it is for small puzzles.
pub fn earned_stars(
    storage: &mut FallbackStorage<impl Store>,
    solvers: &SolverCache,
    puzzle: &Puzzle,
) -> u8 {
    let graded = |best: Best| {
        Some(stars(
            best.score().moves,
            solvers.solution(puzzle).ok()?.len(),
        ))
    };
    bests::get(storage, puzzle).and_then(graded).unwrap_or(0)
}

pub fn place_in_course(storage: &FallbackStorage<impl Store>) -> Place {
    levels::place(|key| bests::has(storage, key))
}

/// The stars of each level, in order.
pub fn course_stars(storage: &mut FallbackStorage<impl Store>, solvers: &SolverCache) -> Vec<u8> {
    let earned = levels::all().map(|level| earned_stars(storage, solvers, &level.puzzle()));
    earned.collect()
}
