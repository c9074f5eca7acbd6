//! Games, bests and settings that outlive the page. `docs/storage.md` gives the format.

mod format;
mod keeper;
mod shelf;
#[cfg(test)]
mod tests;

pub use keeper::Keeper;
pub use shelf::Store;
