//! Reading addresses, and making them.

mod fields;
pub mod links;

pub use fields::{FieldError, Fields};
