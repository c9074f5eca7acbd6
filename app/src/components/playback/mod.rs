//! Stepping through a run of moves: a solution, a game under review, or a figure's slides.

mod move_table;
mod pace;
mod player;
mod shortest;
mod speed_control;
mod state;
mod timeline;

pub use move_table::{MoveTable, Pager};
pub use pace::{Pace, Speed};
pub use player::{Player, SeekBar};
pub use shortest::Shortest;
pub use speed_control::{SpeedControl, travel_style};
pub use state::Playback;
pub use timeline::{Row, Timeline};
