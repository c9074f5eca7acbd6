//! Games, bests and settings that outlive the page. `docs/storage.md` gives the format.

mod bests;
mod format;
mod keeper;
mod shelf;
#[cfg(test)]
mod tests;

pub use bests::Best;
pub use format::{NEW_CODE, PROFILE};
pub use keeper::Keeper;
pub use shelf::Store;
