//! Short ways to write the values that unit tests need.

use hanoi::{Position, Tower};

use crate::input::{Command, Intent};
use crate::play::Session;

pub fn tower(letter: char) -> Tower {
    Tower::from_letter(letter).unwrap()
}

pub fn position(letters: &str) -> Position {
    Position::from_letters(letters).unwrap()
}

/// The same cases on every run, so a failure can be repeated.
pub fn seeded() -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1883),
        failure_persistence: None,
        ..Default::default()
    }
}

/// Taps the towers with these letters, all at the time `now`.
pub fn tap(session: &mut Session, letters: &str, now: u64) {
    for letter in letters.chars() {
        session.act(Command::Hand(Intent::Tap(tower(letter))), now);
    }
}

/// The textbook solution for three disks, as taps.
pub const SEVEN_MOVES: &str = "ACABCBACBABCAC";

/// Taps that move disk 1 away from A and back, `times` times: two moves each.
pub fn dawdle(times: usize) -> String {
    "ABBA".repeat(times)
}
