//! Alone in its process, since every test in one shares the searches that are kept.

use hanoi::{Puzzle, Rules, Search, Solver};

#[test]
fn a_search_runs_in_slices_and_only_once() {
    let puzzle = Puzzle::usual(Rules::named(4, "classic").unwrap(), 10).unwrap();
    let search = Search::needed_for(&puzzle).unwrap().advance(10).unwrap();
    assert!(search.advance(1 << 20).is_none() && Search::needed_for(&puzzle).is_none());
    assert_eq!(Solver::new(&puzzle).unwrap().distance(puzzle.start()), 49);
}
