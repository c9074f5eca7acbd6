//! The game's components.

mod arena;
mod course_link;
mod game;
mod header;
mod more;
mod notes;
mod plain;
mod play_area;
mod practice;
mod recent;
mod sound_switch;
mod state;
mod status;
mod win_panel;

pub use arena::Arena;
pub use course_link::course_link;
pub use game::Game;
pub use plain::{EmbeddedGame, PlainBoard, PlainButtons, PlainGame};
pub use play_area::{Controls, PlayArea};
pub use practice::Practice;
pub use recent::RecentGames;
pub use sound_switch::SoundSwitch;
pub use status::Status;
pub use win_panel::again_button;
