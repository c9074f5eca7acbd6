//! The recursive solution as a learner writes it, right or wrong, and what each version prints.
//!
//! [`diagnose`] works backward, from what a program printed to its [`Mistake`]s.

mod diagnosis;
mod mistake;
mod program;

pub use diagnosis::{Diagnosis, Explanation, PrintedMove, diagnose};
pub use mistake::Mistake;
pub use program::{Arguments, Line, Order, Printed, Program, Quirks, Role, Shrink, Stop, Then};
