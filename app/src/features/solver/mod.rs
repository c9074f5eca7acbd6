//! The solver: a puzzle to set up, and every move of its answer.

mod arranger;
mod setup;
pub mod view;

use arranger::{Arranger, with_disk};
pub use setup::Setup;
use setup::read_step;

/// What the solver reads from its address.
pub const PARAMETERS: [&str; 8] = [
    "disks", "from", "to", "towers", "rules", "step", "view", "shown",
];

/// The most moves in a download.
pub const MAX_DOWNLOADED_MOVES: u128 = 1 << 20;
