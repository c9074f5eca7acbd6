//! The teacher's components.

mod classroom;
mod grid;
mod invitation;
mod lesson_table;
mod list;
mod manage;
mod projector;
mod results;
mod review;
mod state;

pub use classroom::Classroom;
pub use invitation::Invitation;
pub use list::ClassList;
