//! Searches, and the caches that programs own.

use std::ops::ControlFlow;

use hanoi::checker::{check_puzzle, check_with_cache};
use hanoi::{Outcome, Parameters, Puzzle, Review, Rules, Search, SolverCache};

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

#[test]
fn a_full_cache_drops_the_solver_least_recently_used() {
    let cache = SolverCache::new(2);
    for disks in [1, 2, 1, 3] {
        cache.solver(&four_towers(disks)).unwrap();
    }
    cache.insert(Search::new(&four_towers(3)).unwrap().finish());
    let cached = [1, 2, 3].map(|disks| cache.get(&four_towers(disks)).is_some());
    assert_eq!(cached, [true, false, true]);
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
    let users: [&dyn Fn(&SolverCache) -> bool; 5] = [
        &|cache| cache.solution(&puzzle).is_ok(),
        &|cache| typed.count_with_cache(cache).is_ok(),
        &|cache| check_with_cache(&typed, "AC", cache).is_ok(),
        &|cache| check_puzzle(&puzzle, "AC", cache).is_ok(),
        &|cache| Review::with_cache(puzzle, Vec::new(), cache).is_ok(),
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
