//! The teacher's components.

mod cards;
mod classroom;
mod dashboard;
mod grid;
mod invitation;
mod keeping;
mod lesson_table;
mod list;
mod manage;
mod name_book;
mod projector;
mod results;
mod review;
mod state;
mod tasks;
mod teacher;

pub use classroom::Classroom;
pub use list::ClassList;
