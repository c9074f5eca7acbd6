//! The review's components.

mod chart;
mod packed;
mod path_map;
mod review;
mod summary;

pub use packed::{LinkedReview, PackedReview};
pub use review::{ReviewView, StartAt};
