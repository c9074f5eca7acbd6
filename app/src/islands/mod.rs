//! The parts of pages that come alive in the browser. Their props travel as JSON.

pub mod play;
pub mod practice;
pub mod walkthrough;

use hanoi::Puzzle;

/// Islands take a puzzle by its key, which the server has just written.
fn puzzle_from(key: &str) -> Puzzle {
    Puzzle::from_key(key).expect("the server names a real puzzle")
}
