//! Puzzles, positions, moves and numbers as text.
//!
//! | Text | Read by | Written by |
//! |---|---|---|
//! | A puzzle, as people type it | [`Parameters`] | |
//! | One tower, position, move or set of rules | [`str::parse`] | `Display`, or [`Rules::name`](crate::Rules::name) |
//! | Moves as pairs: `AC AB` | [`parse_pairs`] | [`write_pairs`] |
//! | Moves at one character each | [`unpack_moves`] | [`pack_moves`] |
//! | Moves in anyone's words | The [checker](crate::checker) | [`Listing`] |

mod csv;
mod draft;
mod listing;
pub(crate) mod moves;
mod names;
mod number;
mod packed;
mod pairs;
mod parameter_error;
mod parameters;
mod parse;
mod position;
mod reading_note;
#[cfg(feature = "serde")]
mod serde;

pub use csv::csv_field;
pub(crate) use draft::Draft;
pub use listing::{Format, Listing};
pub use moves::{ReadCause, ReadError, TowerLabel, decode, line_of, lines};
pub use names::{NamesCause, NamesError, TowerNames};
pub use number::{NumberCause, NumberError, whole_number};
pub use packed::{UnpackError, pack_moves, unpack_moves};
pub use pairs::{PairsError, parse_pairs, write_pairs};
pub use parameter_error::{ParameterCause, ParameterError};
pub use parameters::{Parameters, Reading};
pub use parse::ParseError;
pub use position::PositionError;
pub use reading_note::ReadingNote;
