//! Puzzles, positions, moves and numbers as text.

mod draft;
mod listing;
mod moves;
mod number;
mod packed;
mod parameter_error;
mod parameters;
mod position;

pub(crate) use draft::Draft;
pub use listing::{Format, Listing};
pub(crate) use moves::{Entry, MoveList, Naming, read as read_moves};
pub use moves::{ReadError, decode, line_of};
pub use number::{NumberError, whole_number};
pub use packed::{UnpackError, pack_moves, unpack_moves};
pub use parameter_error::ParameterError;
pub use parameters::{Parameters, Reading};
