//! The pupil's components.

mod desk;
mod joining;
mod outbox;
mod pupil;

pub use joining::{CodeForm, Joining};
