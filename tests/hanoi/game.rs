//! Playing, undoing and saving, held against a plain statement of the rules.

use hanoi::notation::{pack_moves, unpack_moves};
use hanoi::puzzle::{IllegalMove, MAX_MOVES, PuzzleError, Tower};
use hanoi::{Game, Move, Puzzle, Rules};
use proptest::prelude::*;

use crate::support::{LETTERS, action, play, position, puzzle, seeded};

#[test]
fn each_refusal_names_its_cause_and_changes_nothing() {
    let mut game = Game::new(puzzle("CAA", "CCC"));
    let before = game.clone();
    let too_big = "Disk 2 is bigger than disk 1, so it can’t go on top of it.";
    let empty = "Tower B is empty, so there is no disk to pick up.";
    for (from, to, words) in [
        ('A', 'C', too_big),
        ('B', 'A', empty),
        ('C', 'C', "Disk 1 is already on tower C."),
        ('A', 'D', "There is no tower D in this puzzle."),
        ('E', 'A', "There is no tower E in this puzzle."),
    ] {
        assert_eq!(game.play(action(from, to)).unwrap_err().to_string(), words);
        assert_eq!(game, before);
    }
}

#[test]
fn a_game_stops_at_a_million_moves() {
    let to_and_fro = [action('A', 'B'), action('B', 'A')].into_iter().cycle();
    let mut game = Game::replay(puzzle("A", "C"), to_and_fro.take(MAX_MOVES)).unwrap();
    assert_eq!(game.play(action('A', 'C')), Err(IllegalMove::GameTooLong));
    assert_eq!(game.moves().len(), 1_000_000);
}

#[test]
fn a_puzzle_must_fit_together() {
    let new = |start, goal| Puzzle::new(Rules::CLASSIC, position(start), position(goal));
    let sizes = PuzzleError::DifferentSizes { start: 2, goal: 3 };
    assert_eq!(new("AA", "CCC"), Err(sizes));
    let tower = PuzzleError::NoSuchTower(crate::support::tower('D'));
    assert_eq!(new("AA", "CD"), Err(tower));
    assert_eq!(Puzzle::standard(101), Err(PuzzleError::TooManyDisks));
}

#[test]
fn resizing_keeps_the_towers_of_full_stacks_only() {
    assert_eq!(puzzle("CC", "BB").with_disks(3), Ok(puzzle("CCC", "BBB")));
    assert_eq!(puzzle("BA", "BB").with_disks(3), Ok(puzzle("AAA", "CCC")));
}

#[test]
fn damaged_keys_and_packed_moves_are_refused() {
    for key in [
        "",
        "classic-3-AA",
        "classic-3-AA-C",
        "x-3-A-C",
        "classic-9-A-C",
    ] {
        assert_eq!(Puzzle::from_key(key), None, "{key}");
    }
    assert_eq!(
        unpack_moves("CB!").unwrap_err().to_string(),
        "Character 3 of the packed moves is not a move."
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn play_undo_and_redo_match_a_list_of_positions(
        start in "[ABC]{1,8}",
        inputs in prop::collection::vec((0..5usize, 0..3usize), 0..200),
    ) {
        let mut game = Game::new(puzzle(&start, &"C".repeat(start.len())));
        let (mut past, mut future) = (vec![start], Vec::new());
        for input in inputs {
            match input {
                (3, _) => {
                    prop_assert_eq!(game.undo().is_some(), past.len() > 1);
                    if past.len() > 1 {
                        future.extend(past.pop());
                    }
                }
                (4, _) => {
                    prop_assert_eq!(game.redo().is_some(), !future.is_empty());
                    past.extend(future.pop());
                }
                (from, to) => {
                    let (from, to) = (LETTERS[from], LETTERS[to]);
                    let after = play(past.last().unwrap(), from, to);
                    prop_assert_eq!(game.play(action(from, to)).is_ok(), after.is_some());
                    if let Some(after) = after {
                        past.push(after);
                        future.clear();
                    }
                }
            }
            prop_assert_eq!(&game.position().to_string(), past.last().unwrap());
            prop_assert_eq!(game.moves().len(), past.len() - 1);
            prop_assert_eq!(game.is_solved(), past.last().unwrap().chars().all(|c| c == 'C'));
        }
    }

    #[test]
    fn packed_moves_read_back(pairs in prop::collection::vec((0..8u8, 0..8u8), 0..100)) {
        let tower = |index| Tower::from_index(index).unwrap();
        let moves: Vec<_> = pairs.iter().map(|&(a, b)| Move::new(tower(a), tower(b))).collect();
        prop_assert_eq!(unpack_moves(&pack_moves(&moves)), Ok(moves));
    }

    #[test]
    fn keys_read_back(start in "[ABC]{9}", goal in "[ABC]{9}") {
        let puzzle = puzzle(&start, &goal);
        prop_assert_eq!(Puzzle::from_key(&puzzle.key()), Some(puzzle));
    }
}
