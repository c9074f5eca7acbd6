//! Random puzzles. `random_below(n)` gives a random number from 0 to n − 1.

use hanoi::puzzle::Tower;
use hanoi::{Position, Puzzle, Solver};

use crate::text::{Message, message};

/// Random starts to choose among.
const SAMPLES: usize = 100;

/// Each difficulty, and how many of a hundred random starts are nearer the goal than its own.
pub const DIFFICULTIES: [(Message, usize); 3] = [
    (message!(game_scramble_easy), 10),
    (message!(game_scramble_medium), 50),
    (message!(game_scramble_hard), 95),
];

fn any_position(like: &Puzzle, random_below: &mut impl FnMut(usize) -> usize) -> Position {
    let towers: Vec<Tower> = like.rules().towers().collect();
    loop {
        let position = Position::new((0..like.disks()).map(|_| towers[random_below(towers.len())]));
        match position.expect("it has the disks of a puzzle") {
            position if position.single_tower().is_some() && like.disks() > 1 => {}
            position => return position,
        }
    }
}

pub fn with_any_goal(puzzle: &Puzzle, random_below: &mut impl FnMut(usize) -> usize) -> Puzzle {
    Puzzle::new(
        puzzle.rules(),
        *puzzle.start(),
        any_position(puzzle, random_below),
    )
    .unwrap_or(*puzzle)
}

pub fn with_any_start(
    puzzle: &Puzzle,
    solver: &Solver,
    percentile: usize,
    random_below: &mut impl FnMut(usize) -> usize,
) -> Puzzle {
    let starts = std::iter::repeat_with(|| any_position(puzzle, random_below));
    let starts = starts.filter(|start| start != puzzle.goal()).take(SAMPLES);
    let mut measured: Vec<_> = starts
        .map(|start| (solver.distance(&start), start))
        .collect();
    measured.sort_by_key(|&(moves, _)| moves);
    let (_, start) = measured[percentile];
    puzzle.with_start(start).unwrap_or(*puzzle)
}

#[cfg(test)]
mod tests {
    use hanoi::SolverCache;

    use super::*;
    use crate::variants;
    use crate::variants::unplayable;

    fn dice(mut state: u64) -> impl FnMut(usize) -> usize {
        move |below| {
            state = state
                .wrapping_mul(6_364_136_223_846_793_005)
                .wrapping_add(1);
            (state >> 33) as usize % below
        }
    }

    #[test]
    fn every_scramble_is_playable_and_a_harder_one_is_longer() {
        for kind in variants::all() {
            for (disks, seed) in (1..=5).flat_map(|disks| (0..4).map(move |seed| (disks, seed))) {
                let usual = Puzzle::usual(kind.rules, disks).unwrap();
                for aimed in [usual, with_any_goal(&usual, &mut dice(seed))] {
                    let solver = SolverCache::default().solver(&aimed).unwrap();
                    let [easy, medium, hard] = DIFFICULTIES.map(|(_, percentile)| {
                        let puzzle =
                            with_any_start(&aimed, &solver, percentile, &mut dice(seed + 9));
                        assert_eq!((unplayable(&puzzle), puzzle.goal()), (None, aimed.goal()));
                        solver.distance(puzzle.start())
                    });
                    assert!(easy <= medium && medium <= hard && (easy < hard || disks < 3));
                }
            }
        }
    }
}
