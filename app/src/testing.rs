//! Short ways to write the values that unit tests need.

use hanoi::Position;
use hanoi::puzzle::Tower;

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
