//! The moving figures in the lesson and the strategies.

mod slides;
pub mod view;

pub use slides::{Line, Slide, Slides};
