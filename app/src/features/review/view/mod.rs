//! The review's components.

mod chart;
mod dialog;
mod packed;
mod path_map;
mod review;
mod summary;

pub use dialog::ReviewDialog;
pub use packed::{LinkedReview, PackedReview};
pub use review::{ReviewView, StartAt};
