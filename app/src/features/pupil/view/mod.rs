//! The pupil's components.

mod code_form;
mod desk;
mod joining;
mod outbox;
mod pupil;
mod who;

pub use code_form::JoinForm;
pub use joining::Joining;
