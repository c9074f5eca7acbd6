//! A game as a player lives it: clock, hints, messages and all. Nothing here needs a browser.

mod attempt;
mod coach;
mod link;
mod message;
mod pace;
pub mod scramble;
mod session;
#[cfg(test)]
mod tests;
mod win;

use hanoi::Disk;

pub use attempt::Attempt;
pub use link::{Link, MOST_TOWERS, playable, unplayable};
pub use message::{Message, Tone};
pub use pace::{Pace, Speed};
pub use scramble::DIFFICULTIES;
pub use session::{Help, Session};
pub use win::Win;

/// The most disks in the classic game.
pub const MOST_DISKS: Disk = hanoi::Rules::CLASSIC.most_played_disks();
