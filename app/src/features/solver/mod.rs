//! The solver: a puzzle to set up, and every move of its answer.

mod answer;
mod arranger;
#[cfg(feature = "ssr")]
mod download;
mod setup;
pub mod view;

pub use answer::Answer;
use arranger::Arranger;
pub use setup::{Setup, read_step};

/// What the solver reads from its address.
pub const PARAMETERS: [&str; 10] = [
    "disks", "from", "to", "towers", "rules", "names", "step", "move", "view", "shown",
];

/// The most moves in a download.
pub const MAX_DOWNLOADED_MOVES: u128 = 1 << 20;
