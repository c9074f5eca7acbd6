//! The solver, held against breadth-first search and published numbers.

use hanoi::notation::{Format, Listing};
use hanoi::puzzle::Tower;
use hanoi::solver::{Purpose, Subgoal};
use hanoi::{Puzzle, Solution, Solver};
use proptest::prelude::*;

use crate::support::{distances, letter, play, position, puzzle, seeded};

fn solve(start: &str, goal: &str) -> Solution {
    Solver::new(&puzzle(start, goal))
        .unwrap()
        .solve(&position(start))
}

#[test]
fn pairs_copied_in_blocks_are_the_moves_one_by_one() {
    for (start, goal) in [
        ("AAAAAAAAAAAAAAAAA", "BBBBBBBBBBBBBBBBB"),
        ("CABBACCABACBBAACA", "BCAACBABCCABACBBC"),
    ] {
        let solution = solve(start, goal);
        let pair =
            |step: hanoi::solver::Step| [letter(step.action.from), letter(step.action.to), '\n'];
        let all: String = solution.steps().flat_map(pair).collect();
        for skip in [0, 1, 16_383, 16_384, 20_000] {
            for limit in [0, 16_382, 16_383, 16_384, 50_000, 1 << 20] {
                let listing =
                    Listing::new(&solution, Format::Pairs, skip as u128, Some(limit as u128));
                let expected = &all[3 * skip..all.len().min(3 * (skip + limit))];
                assert!(
                    listing.collect::<String>() == expected,
                    "{start} {skip} {limit}"
                );
            }
        }
    }
}

fn all_positions(disks: usize) -> Vec<String> {
    let all: Vec<_> = distances(&"A".repeat(disks)).into_keys().collect();
    assert_eq!(all.len(), 3usize.pow(disks as u32));
    all
}

/// Plays the whole solution by the independent rules, checking all that it claims on the way.
fn assert_sound(start: &str, goal: &str, fewest: u128) {
    let solution = solve(start, goal);
    assert_eq!(solution.len(), fewest, "{start} to {goal}");
    let steps: Vec<_> = solution.steps().collect();
    assert_eq!(steps.len() as u128, fewest);
    for skip in [0, steps.len() / 3, steps.len()] {
        let rest = steps[skip..].iter().map(|step| (step.disk, step.action));
        assert!(
            solution.moves_after(skip as u128).eq(rest),
            "{start} to {goal} after {skip}"
        );
    }
    let mut here = start.to_owned();
    for (index, step) in steps.iter().enumerate() {
        let (from, to) = (letter(step.action.from), letter(step.action.to));
        assert_eq!(here.find(from), Some(usize::from(step.disk) - 1));
        here = play(&here, from, to).expect("a legal move");
        assert_eq!(step.number, index as u128 + 1);
        assert_eq!(solution.position_after(step.number), Some(position(&here)));

        let later = &steps[index + 1..];
        let purpose = match later.iter().find(|other| other.disk > step.disk) {
            Some(other) => Purpose::MakesWay {
                spare: solution
                    .position_after(other.number)
                    .unwrap()
                    .towers()
                    .next()
                    .unwrap(),
                disk: other.disk,
                to: other.action.to,
            },
            None if later.iter().any(|other| other.disk == step.disk) => Purpose::Waits,
            None => Purpose::Arrives,
        };
        assert_eq!(step.purpose, purpose, "{start} to {goal}, {step:?}");
    }
    assert_eq!(here, goal);
}

#[test]
fn every_position_up_to_seven_disks_reaches_each_tower_by_a_shortest_path() {
    for disks in 0..=7 {
        for tower in ["A", "B", "C"] {
            let goal = tower.repeat(disks);
            for (start, fewest) in distances(&goal) {
                assert_sound(&start, &goal, fewest);
            }
        }
    }
}

#[test]
fn every_pair_of_positions_up_to_four_disks_is_joined_by_a_shortest_path() {
    for goal in (1..=4).flat_map(all_positions) {
        for (start, fewest) in distances(&goal) {
            assert_sound(&start, &goal, fewest);
        }
    }
}

#[test]
fn the_largest_disk_moves_twice_in_18_of_the_729_three_disk_pairs() {
    let all = all_positions(3);
    let pairs = all.iter().flat_map(|a| all.iter().map(move |b| (a, b)));
    let waits = |solution: &Solution| solution.steps().any(|s| s.purpose == Purpose::Waits);
    assert_eq!(pairs.filter(|(a, b)| waits(&solve(a, b))).count(), 18);
}

#[test]
fn full_stacks_take_the_mersenne_numbers() {
    let published = [
        (0, 0),
        (1, 1),
        (8, 255),
        (15, 32_767),
        (64, 18_446_744_073_709_551_615),
        (100, 1_267_650_600_228_229_401_496_703_205_375),
    ];
    for (disks, moves) in published {
        let puzzle = Puzzle::standard(disks).unwrap();
        assert_eq!(
            Solver::new(&puzzle).unwrap().distance(puzzle.start()),
            moves
        );
    }
}

#[test]
fn nothing_lies_outside_a_solution() {
    let solution = solve("AAA", "CCC");
    assert_eq!(solution.position_after(0), Some(position("AAA")));
    for number in [8, u128::MAX] {
        assert_eq!(solution.step(number), None);
        assert_eq!(solution.position_after(number), None);
    }
    assert_eq!(solution.step(0), None);
    assert!(!solution.is_empty() && solve("CAB", "CAB").is_empty());
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, ..seeded() })]

    #[test]
    fn every_position_is_the_searched_distance_from_a_scattered_goal(goal in "[ABC]{5,7}") {
        let solver = Solver::new(&puzzle(&goal, &goal)).unwrap();
        for (start, fewest) in distances(&goal) {
            prop_assert_eq!(solver.distance(&position(&start)), fewest);
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_move_of_a_huge_solution_is_legal_and_one_closer(
        start in "[ABC]{100}",
        goal in "[ABC]{100}",
        pick: u128,
    ) {
        let solution = solve(&start, &goal);
        let done = pick % solution.len();
        let step = solution.step(done + 1).unwrap();
        let before = solution.position_after(done).unwrap().to_string();
        let after = play(&before, letter(step.action.from), letter(step.action.to)).unwrap();
        prop_assert_eq!(solution.position_after(done + 1), Some(position(&after)));
        prop_assert_eq!(solve(&after, &goal).len(), solution.len() - done - 1);
    }
}

#[test]
fn the_call_stack_is_that_of_the_textbook_recursion() {
    type Call = (u8, char, char, char);
    fn run(stack: &mut Vec<Call>, call: Call, seen: &mut Vec<Vec<Call>>) {
        let (disks @ 1.., from, to, spare) = call else {
            return;
        };
        stack.push(call);
        run(stack, (disks - 1, from, spare, to), seen);
        seen.push(stack.clone());
        run(stack, (disks - 1, spare, to, from), seen);
        stack.pop();
    }
    let mut seen = vec![Vec::new()];
    run(&mut Vec::new(), (5, 'B', 'A', 'C'), &mut seen);
    seen.push(Vec::new());
    let whole = Subgoal::new(5, Tower::B, Tower::A).unwrap();
    let plain = |c: Subgoal| (c.disks, letter(c.from), letter(c.to), letter(c.spare));
    for (number, stack) in (0..).zip(seen) {
        assert_eq!(
            whole
                .calls_at(number)
                .into_iter()
                .map(plain)
                .collect::<Vec<_>>(),
            stack
        );
    }
}
