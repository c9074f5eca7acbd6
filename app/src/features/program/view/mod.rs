//! The builder's components.

mod builder;
mod export;
mod listing;
mod stepper;

pub use builder::Builder;
pub use stepper::CallStack;
