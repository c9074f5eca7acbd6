//! The review and the map, against breadth-first search.

use std::collections::HashSet;

use hanoi::map::Map;
use hanoi::puzzle::Tower;
use hanoi::review::Pattern;
use hanoi::{Review, Solver};
use proptest::prelude::*;

use crate::support::{LETTERS, action, distances, letter, play, position, puzzle, seeded};

fn review(disks: usize, moves: &str) -> Review {
    let pair = |pair: &str| action(pair.as_bytes()[0].into(), pair.as_bytes()[1].into());
    let moves = moves.split_whitespace().map(pair).collect();
    Review::new(puzzle(&"A".repeat(disks), &"C".repeat(disks)), moves).unwrap()
}

fn ends() -> impl Strategy<Value = (String, String)> {
    (1..=6).prop_flat_map(|disks| {
        let end =
            || proptest::string::string_regex(&format!("[ABC]{{{disks}}}|C{{{disks}}}")).unwrap();
        (end(), end())
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_move_is_priced_as_search_prices_it(
        (start, goal) in ends(),
        tries in prop::collection::vec((0..3_usize, 0..3_usize), 0..900),
    ) {
        let truth = distances(&goal);
        let (mut path, mut moves) = (vec![start.clone()], Vec::new());
        for (from, to) in tries.into_iter().map(|(from, to)| (LETTERS[from], LETTERS[to])) {
            if let Some(next) = play(path.last().unwrap(), from, to) {
                path.push(next);
                moves.push(action(from, to));
            }
        }
        let review = Review::new(puzzle(&start, &goal), moves).unwrap();

        let expected: Vec<u128> = path.iter().map(|here| truth[here]).collect();
        prop_assert_eq!(&review.distances().collect::<Vec<_>>(), &expected);
        let made = path.len() as u128 - 1;
        prop_assert_eq!(review.costs().sum::<u128>(), made + expected.last().unwrap() - expected[0]);
        for (number, pair) in (1..).zip(path.windows(2)) {
            let (judged, before, after) = (review.judge(number).unwrap(), truth[&pair[0]], truth[&pair[1]]);
            prop_assert_eq!(&review.position_after(number).to_string(), &pair[1]);
            prop_assert_eq!((judged.cost, judged.distance), (1 + after - before, after));
            prop_assert_eq!(judged.better.is_some(), judged.cost > 0 && before > 0);
            if let Some(step) = judged.better {
                let there = play(&pair[0], letter(step.action.from), letter(step.action.to));
                prop_assert_eq!(truth[&there.unwrap()], before - 1);
            }
        }
        for pattern in review.patterns() {
            if let Pattern::WrongTower { disks, built, needed, number } = pattern {
                let (pile, rest) = path[number].split_at(disks.into());
                prop_assert_eq!(pile, built.to_string().repeat(pile.len()));
                let moved = needed.to_string().repeat(pile.len()) + rest;
                prop_assert_eq!(truth[&path[number]] - truth[&moved], (1 << disks) - 1);
            }
        }
    }

    #[test]
    fn a_shortest_solution_has_no_cost_and_no_pattern((start, goal) in ends()) {
        let puzzle = puzzle(&start, &goal);
        let solution = Solver::new(&puzzle).unwrap().solve(puzzle.start());
        let review = Review::new(puzzle, solution.steps().map(|step| step.action).collect()).unwrap();
        prop_assert_eq!((review.costs().sum::<u128>(), review.patterns()), (0, vec![]));
        let largest = solution.steps().map(|step| step.disk).max();
        let first = solution.steps().find(|step| Some(step.disk) == largest);
        prop_assert_eq!(solution.turning_point(), first);
    }

    #[test]
    fn the_quick_distance_is_the_length_of_the_solution(start in "[ABC]{100}", goal in "[ABC]{100}") {
        let solver = Solver::new(&puzzle(&start, &goal)).unwrap();
        prop_assert_eq!(solver.distance(&position(&start)), solver.solve(&position(&start)).len());
    }
}

#[test]
fn each_pattern_is_named() {
    let said = |disks, moves| -> Vec<String> {
        review(disks, moves)
            .patterns()
            .iter()
            .map(Pattern::to_string)
            .collect()
    };
    assert_eq!(
        said(4, "AC AB CB AC BA BC AC"),
        [
            "The first move went the wrong way: with an even number of disks, disk 1 starts by \
             going to the spare tower, B.",
            "By move 7, a stack of 3 was built on C when it was needed on B.",
        ]
    );
    assert_eq!(
        said(3, "AC AB BA AB BA"),
        ["A move was taken straight back 2 times, first at move 3."]
    );
    assert_eq!(
        said(3, "AC AB CA AB"),
        ["A disk moved twice in a row at move 3, when one move would have done."]
    );
    let odd = Pattern::WrongFirstMove {
        disks: 3,
        better: Tower::C,
    };
    assert_eq!(review(3, "AB").patterns(), [odd]);
}

#[test]
fn an_illegal_game_has_no_review() {
    assert!(Review::new(puzzle("AA", "CC"), vec![action('A', 'C'); 2]).is_err());
}

#[test]
fn the_map_has_a_place_for_each_position_and_one_step_for_each_move() {
    for disks in 1..=6 {
        let start = "A".repeat(disks);
        let map = Map::new(&puzzle(&start, &start)).unwrap();
        let all: HashSet<String> = map.positions().map(|here| here.to_string()).collect();
        assert_eq!(all, distances(&start).into_keys().collect());
        let places: HashSet<_> = map.positions().map(|here| map.place(&here)).collect();
        assert_eq!(places.len(), all.len());

        let roads: HashSet<_> = map.roads().collect();
        assert_eq!(roads.len(), (all.len() * 3 - 3) / 2);
        for (here, there) in &roads {
            let ((x, y), (u, v)) = (map.place(here), map.place(there));
            assert!(matches!((x.abs_diff(u), y.abs_diff(v)), (2, 0) | (1, 1)));
            assert!(!roads.contains(&(*there, *here)));
        }
    }
    assert_eq!(Map::new(&puzzle("AAAAAAA", "CCCCCCC")), None);
}

#[test]
fn a_move_is_in_one_pair_at_most_and_the_one_cited_is_a_detour() {
    let repeats = |disks, packed| {
        let moves = hanoi::notation::unpack_moves(packed).unwrap();
        let review = hanoi::Review::new(hanoi::Puzzle::standard(disks).unwrap(), moves).unwrap();
        let pairs = review
            .patterns()
            .into_iter()
            .filter_map(|pattern| match pattern {
                hanoi::review::Pattern::Undone { times, first } => Some(("undone", times, first)),
                hanoi::review::Pattern::MovedTwice { times, first } => {
                    Some(("twice", times, first))
                }
                _ => None,
            });
        let pairs: Vec<_> = pairs.collect();
        assert!(
            pairs
                .iter()
                .all(|pair| review.judge(pair.2).unwrap().cost > 0)
        );
        pairs
    };
    assert_eq!(repeats(4, "BCKBQRKRBCKIQCQKBCK"), [("undone", 2, 7)]);
    // A to B, which is wrong, and then B to C, which is closer.
    assert_eq!(repeats(3, "BK"), [("twice", 1, 1)]);
}
