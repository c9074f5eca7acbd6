//! Parts that islands are built from.

mod field;
mod move_table;
mod play_area;
mod playback;
mod player;
mod position_editor;
mod review;
mod rules_fields;
mod speed;
mod state_map;
mod status;
mod table_head;

pub use field::Form;
pub use move_table::{MoveTable, Pager};
pub use play_area::{Controls, PlayArea};
pub use playback::Playback;
pub use player::{Player, Seeker};
pub use position_editor::PositionEditor;
pub use review::{Opening, ReviewView};
pub use speed::{SpeedControl, travel_style};
pub use state_map::StateMap;
pub use status::Status;
pub use table_head::table_head;
