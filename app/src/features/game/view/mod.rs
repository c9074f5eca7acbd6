//! The game's components.

mod game;
mod header;
mod more;
mod notes;
mod play_area;
mod practice;
mod recent;
mod state;
mod status;
mod win_panel;

pub use game::Game;
pub use practice::Practice;
pub use recent::RecentGames;
