//! What a player's wins add up to.

use hanoi::game::{Score, stars};
use hanoi::{Puzzle, SolverCache};

use crate::levels::{self, Place, WonIn};
use crate::storage::{Attempt, Best, FallbackStorage, Store, account, bests};

/// Adds a won game to its puzzle's best, and gives the best before it.
pub fn record_best(
    storage: &mut FallbackStorage<impl Store>,
    won: &Attempt,
    won_in: WonIn,
    date: u64,
) -> Option<Score> {
    // Read again now: another tab may have done better since this one looked.
    let before = bests::get(storage, won.game.puzzle());
    let score = before.as_ref().map(Best::score);
    if !won.assisted {
        let win = Best {
            game: won.game.clone(),
            millis: won.millis,
            date,
            hinted: won.hinted,
            won_in,
            owner: account::profile(storage),
            sent: false,
        };
        let best = match before {
            Some(before) => before.merged(win),
            None => win,
        };
        bests::set(storage, &best);
    }
    score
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
    levels::place(|key| bests::won_in(storage, key))
}

/// The stars of each level, in order.
pub fn course_stars(storage: &mut FallbackStorage<impl Store>, solvers: &SolverCache) -> Vec<u8> {
    let earned = levels::all().map(|level| earned_stars(storage, solvers, &level.puzzle()));
    earned.collect()
}
