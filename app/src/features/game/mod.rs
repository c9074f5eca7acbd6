//! A game as a player meets it: with a clock, hints, messages and saves.

mod class_settings;
mod coach;
mod link;
mod lost;
mod message;
mod progress;
mod saved_games;
mod scramble;
mod session;
#[cfg(test)]
mod tests;
pub mod view;
mod win;

pub use class_settings::ClassSettings;
pub use link::{GameLink, playable};
use message::{Message, Tone};
pub use progress::{course_stars, earned_stars, place_in_course, record_best};
pub use saved_games::{SavedGames, Time};
use scramble::DIFFICULTIES;
pub use session::Session;
use session::{Help, Offer};
pub use win::Win;
