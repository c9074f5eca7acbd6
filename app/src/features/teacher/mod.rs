//! A class as its teacher sees it.

mod choice;
mod csv;
mod link;
mod names;
mod retelling;
mod standing;
mod task_list;
#[cfg(test)]
mod tests;
pub mod view;

use choice::Choice;
use csv::results_csv;
use link::PrivateLink;
use names::{Edit, Names};
use retelling::Retelling;
use standing::{Standing, Tile};
pub use task_list::read_tasks;
