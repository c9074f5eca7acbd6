//! The course's levels and its map, and the puzzle of the day.

mod daily;
mod prediction;
pub mod view;

pub use daily::Day;
