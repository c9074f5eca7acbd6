//! Searches, and the caches that programs own.

use std::ops::ControlFlow;

use hanoi::checker::{Strictness, check_parameters, check_puzzle};
use hanoi::solver::Search;
use hanoi::{Outcome, Parameters, Puzzle, Rules, Solver, SolverCache};

use crate::support::{distances, position, puzzle};

fn four_towers(disks: u8) -> Puzzle {
    Puzzle::usual(Rules::with_towers(4).unwrap(), disks).unwrap()
}

#[test]
fn a_search_in_slices_finds_every_distance() {
    let (mut search, mut slices) = (Search::new(&puzzle("AAAA", "BCAB")).unwrap(), 1);
    let solver = loop {
        match search.run(10) {
            ControlFlow::Continue(unfinished) => (search, slices) = (unfinished, slices + 1),
            ControlFlow::Break(solver) => break solver,
        }
    };
    assert_eq!(slices, 81_u32.div_ceil(10));
    for (letters, moves) in distances("BCAB") {
        assert_eq!(solver.distance(&position(&letters)), moves, "{letters}");
    }
}

#[test]
fn a_search_past_its_limit_is_refused_before_it_begins() {
    assert!(Search::new(&four_towers(10)).is_ok());
    let error = Search::new(&four_towers(11)).unwrap_err();
    assert!(error.to_string().contains("up to 10 disks"));
}

/// Searches each of `puzzles` in turn, and says which of them the cache has afterwards.
fn kept(cache: &SolverCache, puzzles: &[Puzzle]) -> Vec<bool> {
    for puzzle in puzzles {
        cache.solver(puzzle).unwrap();
    }
    (puzzles.iter().map(|puzzle| cache.get(puzzle).is_some())).collect()
}

/// Puzzles that differ only in their goal. Each takes a search of 4 to the power `disks` positions.
fn goals(disks: u8, count: usize) -> Vec<Puzzle> {
    let usual = four_towers(disks);
    let goal = |number: usize| {
        (0..disks)
            .map(|disk| ['A', 'B', 'C', 'D'][number >> (2 * disk) & 3])
            .collect::<String>()
    };
    let puzzle =
        |number| Puzzle::new(usual.rules(), *usual.start(), position(&goal(number))).unwrap();
    (0..count).map(puzzle).collect()
}

#[test]
fn the_default_cache_holds_six_of_the_largest_four_tower_searches() {
    assert_eq!(kept(&SolverCache::default(), &goals(10, 6)), [true; 6]);
}

#[test]
fn a_full_cache_drops_the_solver_least_recently_used() {
    // Each has 64 KiB of distances.
    let (cache, all) = (SolverCache::with_max_bytes(180 << 10), goals(8, 3));
    assert_eq!(
        kept(&cache, &[all[0], all[1], all[0], all[2]]),
        [true, false, true, true]
    );
    cache.insert(Solver::new(&all[2]).unwrap());
    assert!(cache.get(&all[0]).is_some(), "a solver was stored twice");
}

#[test]
fn a_cache_holds_many_tiny_solvers_but_not_any_number() {
    let kept = kept(&SolverCache::with_max_bytes(1 << 20), &goals(4, 256));
    assert!(kept.ends_with(&[true; 50]) && kept.starts_with(&[false; 150]));
}

#[test]
fn a_solver_larger_than_the_cache_is_not_kept_and_drops_no_other() {
    // Its 3⁹ distances are too long for a byte each, so they take 77 KiB.
    let cyclic = Puzzle::new(Rules::CYCLIC, position("AAAAAAAAA"), position("ACCCCCCCC")).unwrap();
    let cache = SolverCache::with_max_bytes(64 << 10);
    assert_eq!(kept(&cache, &[four_towers(3), cyclic]), [true, false]);
}

#[test]
fn a_review_leaves_its_solver_in_the_cache() {
    let (cache, puzzle) = (SolverCache::default(), four_towers(3));
    cache.review(puzzle, Vec::new()).unwrap();
    assert!(cache.get(&puzzle).is_some());
}

#[test]
fn whatever_takes_a_cache_searches_into_it() {
    let typed = Parameters {
        towers: "4",
        from: "BAA",
        to: "D",
        ..Parameters::default()
    };
    let puzzle = typed.read().unwrap().puzzle;
    let users: [&dyn Fn(&SolverCache) -> bool; 4] = [
        &|cache| cache.solution(&puzzle).is_ok(),
        &|cache| typed.count(cache).is_ok(),
        &|cache| check_parameters(&typed, "AC", Strictness::Forgiving, cache).is_ok(),
        &|cache| check_puzzle(&puzzle, "AC", cache).is_ok(),
    ];
    for (index, user) in users.iter().enumerate() {
        let cache = SolverCache::default();
        assert!(user(&cache) && cache.get(&puzzle).is_some(), "{index}");
    }
}

#[test]
fn checking_a_known_puzzle_guesses_neither_its_disks_nor_its_goal() {
    let check = |puzzle, text| check_puzzle(&puzzle, text, &SolverCache::default()).unwrap();
    let to_b = "1 → 3\n1 → 2\n3 → 2";
    assert_eq!(check(puzzle("AA", "BB"), to_b).outcome(), Outcome::Solved);
    assert_eq!(check(puzzle("AA", "CC"), to_b).remaining, Some(3));
    assert_eq!(check(puzzle("AAA", "BBB"), to_b).position, position("BBA"));
}
