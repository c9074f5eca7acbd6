//! A game as a player meets it: with a clock, hints, messages and saves.

mod class_settings;
mod coach;
mod link;
mod message;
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
use saved_games::{SavedGames, Time};
use scramble::DIFFICULTIES;
use session::{Help, Offer, Session};
use win::Win;
