//! More towers and other rules, against a plain search and published numbers.

use std::collections::{HashMap, VecDeque};

use hanoi::count::{Amount, Count};
use hanoi::map::Map;
use hanoi::solver::Purpose;
use hanoi::{Parameters, Puzzle, Review, Rules, Solution, Solver, SolverCache, check};
use proptest::prelude::*;

use crate::support::{action, position, seeded};

const KINDS: [(u8, &str, usize); 5] = [
    (3, "adjacent", 5),
    (3, "cyclic", 5),
    (4, "classic", 4),
    (5, "classic", 4),
    (8, "classic", 3),
];

fn rules(towers: u8, name: &str) -> Rules {
    Rules::named(towers, name).unwrap()
}

fn play(name: &str, position: &str, from: char, to: char) -> Option<String> {
    let closed: &[&str] = match name {
        "adjacent" => &["AC", "CA"],
        "cyclic" => &["BA", "CB", "AC"],
        _ => &[],
    };
    crate::support::play(position, from, to).filter(|_| !closed.contains(&&*format!("{from}{to}")))
}

fn pairs(towers: u8) -> Vec<(char, char)> {
    let letters = || ('A'..).take(towers.into());
    letters()
        .flat_map(|from| letters().map(move |to| (from, to)))
        .collect()
}

/// Searches forwards, where the solver searches backwards.
fn distances_from(start: &str, towers: u8, name: &str) -> HashMap<String, u128> {
    let mut found = HashMap::from([(start.to_owned(), 0)]);
    let (mut queue, pairs) = (VecDeque::from([start.to_owned()]), pairs(towers));
    while let Some(here) = queue.pop_front() {
        for there in pairs
            .iter()
            .filter_map(|&(from, to)| play(name, &here, from, to))
        {
            if !found.contains_key(&there) {
                found.insert(there.clone(), found[&here] + 1);
                queue.push_back(there);
            }
        }
    }
    found
}

/// Plays the solution by the plain rules, and checks all that it says on the way.
fn assert_plays(solution: &Solution, puzzle: &Puzzle) {
    let mut here = puzzle.start().to_string();
    let steps: Vec<_> = solution.steps().collect();
    assert!(
        solution
            .moves_after(0)
            .eq(steps.iter().map(|step| (step.disk, step.action)))
    );
    for (index, step) in steps.iter().enumerate() {
        let (from, to) = (step.action.from.letter(), step.action.to.letter());
        assert_eq!(here.find(from).unwrap() + 1, usize::from(step.disk));
        here = play(puzzle.rules().name(), &here, from, to).unwrap();
        assert_eq!(
            solution.position_after(step.number).unwrap().to_string(),
            here
        );
        let later = &steps[index + 1..];
        let next_larger = later.iter().find(|other| other.disk > step.disk);
        let moves_again = later.iter().any(|other| other.disk == step.disk);
        match step.purpose {
            Purpose::MakesWay { disk, to, .. } | Purpose::Clears { disk, to } => {
                assert_eq!(
                    next_larger.map(|next| (next.disk, next.action.to)),
                    Some((disk, to))
                );
            }
            Purpose::Nears { left } => assert_eq!(left, later.len() as u128),
            purpose => assert_eq!(
                (next_larger, moves_again),
                (None, purpose != Purpose::Arrives)
            ),
        }
    }
    assert_eq!(
        (here, steps.len() as u128),
        (puzzle.goal().to_string(), solution.len())
    );
    assert_eq!(solution.position_after(solution.len() + 1), None);
}

fn cases() -> impl Strategy<Value = (u8, &'static str, String, String)> {
    prop::sample::select(&KINDS[..]).prop_flat_map(|(towers, name, most)| {
        (1..=most).prop_flat_map(move |disks| {
            let last = char::from(b'A' + towers - 1);
            let pattern =
                format!("[A-{last}]{{{disks}}}|A{{{disks}}}|B{{{disks}}}|{last}{{{disks}}}");
            let end = || proptest::string::string_regex(&pattern).unwrap();
            (Just(towers), Just(name), end(), end())
        })
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_solution_is_as_short_as_search_finds((towers, name, start, goal) in cases()) {
        let puzzle = Puzzle::new(rules(towers, name), position(&start), position(&goal)).unwrap();
        let (solver, fewest) = (Solver::new(&puzzle).unwrap(), distances_from(&start, towers, name)[&goal]);
        prop_assert_eq!(solver.distance(puzzle.start()), fewest);
        for solution in [Solution::of(&puzzle).unwrap(), solver.solve(puzzle.start())] {
            prop_assert_eq!(solution.len(), fewest);
            assert_plays(&solution, &puzzle);
        }
    }

    #[test]
    fn the_rules_and_the_review_agree_with_the_plain_ones(
        (towers, name, start, goal) in cases(),
        tries in prop::collection::vec(any::<prop::sample::Index>(), 0..60),
    ) {
        let puzzle = Puzzle::new(rules(towers, name), position(&start), position(&goal)).unwrap();
        let (mut here, mut moves, pairs) = (start.clone(), Vec::new(), pairs(towers));
        for &(from, to) in tries.iter().map(|index| index.get(&pairs)) {
            let there = play(name, &here, from, to);
            let ours = puzzle.rules().after(&position(&here), action(from, to));
            prop_assert_eq!(&ours.ok().map(|after| after.to_string()), &there);
            moves.extend(there.is_some().then(|| action(from, to)));
            here = there.unwrap_or(here);
        }
        let [minimum, left] = [&start, &here].map(|from| distances_from(from, towers, name)[&goal]);
        let made = moves.len() as u128;
        prop_assert_eq!(Review::new(puzzle, moves).unwrap().costs().sum::<u128>(), made + left - minimum);
    }
}

#[test]
fn counts_are_the_published_ones() {
    // OEIS A007664, A007665, A024023 and A005666.
    let published: [(Rules, [u128; 10]); 4] = [
        (rules(4, "classic"), [1, 3, 5, 9, 13, 17, 25, 33, 41, 49]),
        (rules(5, "classic"), [1, 3, 5, 7, 11, 15, 19, 23, 27, 31]),
        (
            Rules::ADJACENT,
            [2, 8, 26, 80, 242, 728, 2186, 6560, 19_682, 59_048],
        ),
        (
            Rules::CYCLIC,
            [2, 7, 21, 59, 163, 447, 1223, 3343, 9135, 24_959],
        ),
    ];
    for (rules, counts) in published {
        for (disks, moves) in (1..).zip(counts) {
            assert_eq!(Count::new(rules, disks).moves(), moves.into());
            assert_eq!(Count::within(rules, &moves.into()).unwrap().disks(), disks);
            assert_eq!(
                Count::within(rules, &(moves - 1).into()).unwrap().disks(),
                disks - 1
            );
        }
    }
    let four = |disks| Count::new(rules(4, "classic"), disks).moves();
    assert_eq!(
        [four(0), four(15), four(64)],
        [0, 129, 18_433].map(Amount::from)
    );
}

#[test]
fn frame_stewart_is_the_best_of_every_split() {
    let mut fewer_towers: Vec<u128> = (0..=100).map(|disks| (1 << disks) - 1).collect();
    for towers in 4..=8 {
        let mut best = vec![0];
        for disks in 1..=100 {
            best.push(
                (0..disks)
                    .map(|aside| 2 * best[aside] + fewer_towers[disks - aside])
                    .min()
                    .unwrap(),
            );
            let puzzle = Puzzle::usual(rules(towers, "classic"), disks as u8).unwrap();
            let solution = Solution::of(&puzzle).unwrap();
            assert_eq!(solution.len(), best[disks]);
            if towers > 4 {
                let searched = Solver::new(&puzzle).map(|solver| solver.distance(puzzle.start()));
                assert_eq!(searched.ok(), solution.is_proved().then_some(best[disks]));
            }
            assert_eq!(
                Count::new(puzzle.rules(), disks as u32).moves(),
                best[disks].into()
            );
        }
        fewer_towers = best;
    }
}

#[test]
fn each_disk_moves_as_often_as_the_count_says() {
    for (towers, name, most) in [
        (3, "adjacent", 6),
        (3, "cyclic", 6),
        (4, "classic", 24),
        (6, "classic", 40),
    ] {
        for disks in 1..=most {
            let puzzle = Puzzle::usual(rules(towers, name), disks).unwrap();
            let solution = Solution::of(&puzzle).unwrap();
            assert_plays(&solution, &puzzle);
            for disk in 1..=disks {
                let moves = solution
                    .moves_after(0)
                    .filter(|&(other, _)| other == disk)
                    .count();
                let count = Count::new(puzzle.rules(), disks.into());
                assert_eq!(count.moves_of(disk.into()), Amount::from(moves as u128));
            }
        }
    }
}

#[test]
fn large_counts_follow_on_from_small_ones() {
    for (name, to) in [
        ("adjacent", "B"),
        ("adjacent", "C"),
        ("cyclic", "B"),
        ("cyclic", "C"),
    ] {
        let count = |disks| {
            Parameters {
                disks,
                to,
                rules: name,
                ..Parameters::default()
            }
            .count(&SolverCache::default())
            .unwrap()
            .0
        };
        let ratio = |disks, fewer| count(disks).per(&count(fewer)).unwrap().rounded(20);
        assert_eq!(ratio("65", "64"), ratio("64", "63"));
    }
    for (rules, factor) in [
        (Rules::ADJACENT, "3.00000000000000000000"),
        (Rules::CYCLIC, "2.73205080756887729353"),
    ] {
        let [exact, rough] = [100_000, 100_001].map(|disks| Count::new(rules, disks));
        let factor = factor.parse::<Amount>().unwrap().rounded(21);
        assert_eq!(
            rough.moves().per(&exact.moves()).unwrap().rounded(21),
            factor
        );
        assert_eq!(
            rough
                .moves_of(1)
                .per(&exact.moves_of(1))
                .unwrap()
                .rounded(21),
            factor
        );
    }
}

#[test]
fn a_search_is_refused_past_its_cap() {
    let typed = Parameters {
        from: "ABCDABCDABC",
        towers: "4",
        ..Parameters::default()
    };
    assert!(
        typed
            .count(&SolverCache::default())
            .unwrap_err()
            .to_string()
            .contains("up to 10 disks")
    );
    let typed = Parameters {
        to: "ABCABCABCABCA",
        rules: "cyclic",
        ..Parameters::default()
    };
    assert!(
        typed
            .count(&SolverCache::default())
            .unwrap_err()
            .to_string()
            .contains("make the goal one full stack")
    );
}

#[test]
fn the_checker_names_the_rule_and_knows_what_it_cannot_know() {
    let with = |towers, rules, text: &str| {
        check(
            &Parameters {
                towers,
                rules,
                ..Parameters::default()
            },
            text,
        )
        .unwrap()
    };
    assert_eq!(
        with("", "adjacent", "AC").fault.unwrap().why.code(),
        "not_adjacent"
    );
    assert_eq!(
        with("", "cyclic", "AB BA").fault.unwrap().why.code(),
        "wrong_direction"
    );
    let long = Solution::of(&Puzzle::usual(rules(5, "classic"), 20).unwrap()).unwrap();
    let text: String =
        hanoi::notation::Listing::new(&long, hanoi::notation::Format::Text, 0, None).collect();
    let verdict = with("5", "", &text);
    assert_eq!(
        verdict.to_string(),
        "Moves 20 disks from A to E in 111 moves, the best known."
    );
    assert_eq!(
        (verdict.remaining, verdict.first_detour, verdict.is_proved),
        (None, None, false)
    );
}

#[test]
fn the_map_keeps_only_the_open_roads() {
    let roads = |rules| Map::new(&Puzzle::usual(rules, 3).unwrap()).map(|map| map.roads().count());
    assert_eq!(
        [Rules::ADJACENT, Rules::CYCLIC, rules(4, "classic")].map(roads),
        [Some(26), Some(39), None]
    );
}

#[test]
fn a_milestone_is_where_the_largest_disk_first_moves() {
    for (towers, name, _) in KINDS.into_iter().chain([(3, "classic", 4)]) {
        for (start, goal) in [
            ("AAAA", "CCCC"),
            ("CBAB", "AAAA"),
            ("ABCC", "BCAC"),
            ("BA", "BA"),
        ] {
            let puzzle = Puzzle::new(rules(towers, name), position(start), position(goal)).unwrap();
            let solution = Solver::new(&puzzle).unwrap().solve(puzzle.start());
            let largest = solution.steps().map(|step| step.disk).max();
            let first = solution.steps().find(|step| Some(step.disk) == largest);
            let before =
                |step: hanoi::solver::Step| solution.position_after(step.number - 1).unwrap();
            assert_eq!(
                solution.milestone().map(|m| (m.disk, m.action, m.position)),
                first.map(|step| (step.disk, step.action, before(step))),
                "{}",
                puzzle.key()
            );
        }
    }
}
