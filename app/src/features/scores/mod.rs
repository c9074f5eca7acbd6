//! The player's bests and profile. Their logic is in `storage`, since the game uses it too.

pub mod view;
