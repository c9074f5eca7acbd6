//! A second, plain statement of the rules that knows no formula. Positions are strings of tower
//! letters, smallest disk first.

use std::collections::{HashMap, VecDeque};

use hanoi::puzzle::Tower;
use hanoi::{Move, Position, Puzzle, Rules, Verdict};

pub const LETTERS: [char; 3] = ['A', 'B', 'C'];

pub fn play(position: &str, from: char, to: char) -> Option<String> {
    let disk = position.find(from)?;
    let blocked = from == to || position.find(to).is_some_and(|below| below < disk);
    (!blocked).then(|| format!("{}{to}{}", &position[..disk], &position[disk + 1..]))
}

/// Breadth-first search: the fewest moves between `origin` and every position.
pub fn distances(origin: &str) -> HashMap<String, u128> {
    let mut found = HashMap::from([(origin.to_owned(), 0)]);
    let mut queue = VecDeque::from([origin.to_owned()]);
    while let Some(here) = queue.pop_front() {
        let onward = found[&here] + 1;
        let pairs = LETTERS.iter().flat_map(|&a| LETTERS.map(|b| (a, b)));
        for there in pairs.filter_map(|(from, to)| play(&here, from, to)) {
            found.entry(there.clone()).or_insert_with(|| {
                queue.push_back(there);
                onward
            });
        }
    }
    found
}

pub fn tower(letter: char) -> Tower {
    Tower::from_letter(letter).unwrap()
}

pub fn letter(tower: Tower) -> char {
    LETTERS[usize::from(tower.index())]
}

pub fn action(from: char, to: char) -> Move {
    Move::new(tower(from), tower(to))
}

pub fn position(letters: &str) -> Position {
    Position::new(letters.chars().map(tower)).unwrap()
}

pub fn puzzle(start: &str, goal: &str) -> Puzzle {
    Puzzle::new(Rules::CLASSIC, position(start), position(goal)).unwrap()
}

/// The same cases on every run, so a failure can be repeated.
pub fn seeded() -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1883),
        failure_persistence: None,
        ..Default::default()
    }
}

/// The textbook recursion: each move's disk, and its towers counted from 0.
pub fn textbook(disks: u8, from: usize, to: usize) -> Vec<(u8, usize, usize)> {
    let (Some(smaller), spare) = (disks.checked_sub(1), 3 - from - to) else {
        return Vec::new();
    };
    [
        textbook(smaller, from, spare),
        vec![(disks, from, to)],
        textbook(smaller, spare, to),
    ]
    .concat()
}

/// A verdict's notes, as they print.
pub fn notes(verdict: &Verdict) -> Vec<String> {
    verdict.notes.iter().map(ToString::to_string).collect()
}
