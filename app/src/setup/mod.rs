//! Setting up a puzzle for the solver. Nothing here needs a browser.

mod arranger;
mod typed;

pub use arranger::{Arranger, with_disk};
pub use typed::{Setup, read_step};
