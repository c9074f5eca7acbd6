//! Puzzles, positions and moves as text.

mod packed;
mod parameters;
mod position;

pub use packed::{UnpackError, pack_moves, unpack_moves};
pub use parameters::{ParameterError, Parameters, Reading};
