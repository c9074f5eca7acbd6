//! Puzzles, positions, moves and numbers as text.

mod listing;
mod moves;
mod number;
mod packed;
mod parameters;
mod position;

pub use listing::{Format, Listing};
pub(crate) use moves::{Entry, MoveList, Naming, read as read_moves};
pub use moves::{ReadError, decode, line_of};
pub use number::{NumberError, whole_number};
pub use packed::{UnpackError, pack_moves, unpack_moves};
pub(crate) use parameters::Draft;
pub use parameters::{ParameterError, Parameters, Reading};
