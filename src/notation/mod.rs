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
mod names;
mod number;
mod packed;
mod pairs;
mod parameter_error;
mod parameter_note;
mod parameters;
mod parse;
mod position;
#[cfg(feature = "serde")]
mod serde;
mod width;

pub use csv::{Separator, csv_field};
pub(crate) use draft::Draft;
pub use listing::{Format, Listing};
pub use names::{NamesCause, NamesError, TowerNames};
pub use number::{NumberCause, NumberError, whole_number};
pub use packed::{UnpackError, pack_moves, unpack_moves};
pub use pairs::{PairsError, parse_pairs, write_pairs};
pub use parameter_error::{ParameterCause, ParameterError};
pub use parameter_note::ParameterNote;
pub use parameters::{Parameters, ParsedPuzzle};
pub use parse::ParseError;
pub use position::PositionError;
#[cfg(feature = "serde")]
pub use serde::PuzzleJson;
pub use width::half_width;
