//! Parts that islands are built from.

mod play_area;
mod player;
mod speed;
mod status;

pub use play_area::{Controls, PlayArea};
pub use player::{MoveTable, Playback, Player};
pub use speed::{SpeedControl, travel_style};
pub use status::Status;
