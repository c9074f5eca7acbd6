//! A class as its teacher sees it.

mod choice;
mod csv;
mod record;
mod retelling;
mod standing;
#[cfg(test)]
mod tests;
pub mod view;

use choice::Choice;
use csv::results_csv;
use record::Record;
use retelling::Retelling;
use standing::{Standing, Tile};
