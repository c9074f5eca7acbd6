//! Reading addresses, and making them.

mod fields;
pub mod links;
mod slip;

pub use fields::{FieldError, Fields};
pub(crate) use slip::Slip;
