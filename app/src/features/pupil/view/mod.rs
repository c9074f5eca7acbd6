//! The pupil's components.

mod desk;
mod joining;
mod outbox;
mod state;

pub use joining::{CodeForm, Joining};
