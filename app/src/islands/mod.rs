//! The parts of pages that come alive in the browser. Their props travel as JSON.

#[cfg(feature = "tools")]
pub mod calculator;
#[cfg(feature = "tools")]
pub mod explorer;
#[cfg(feature = "tools")]
pub mod live_figure;
#[cfg(feature = "game")]
pub mod play;
#[cfg(feature = "game")]
pub mod practice;
#[cfg(feature = "tools")]
pub mod replay;
#[cfg(feature = "tools")]
pub mod scores;
#[cfg(feature = "tools")]
pub mod solver;
#[cfg(feature = "game")]
pub mod walkthrough;

use hanoi::Puzzle;

/// Islands take a puzzle by its key, which the server has just written.
fn puzzle_from(key: &str) -> Puzzle {
    Puzzle::from_key(key).expect("the server names a real puzzle")
}
