//! A pupil in a class: joining it, playing its tasks, and sending the games to the teacher.

mod progress;
pub mod view;

use progress::{next_task, report};
