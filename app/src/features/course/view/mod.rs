//! The course's components.

mod exercise;
mod level;
mod map;
mod today;

pub use level::{LevelAtAddress, LevelView};
pub use map::CourseMap;
pub use today::Today;
