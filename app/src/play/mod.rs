//! A game as a player lives it: clock, hints, messages and all. Nothing here needs a browser.

mod attempt;
mod coach;
mod message;
mod pace;
mod session;
#[cfg(test)]
mod tests;
mod win;

use hanoi::{Disk, Puzzle};

pub use attempt::Attempt;
pub use message::{Message, Tone};
pub use pace::{Pace, Speed};
pub use session::{Help, Session};
pub use win::Win;

/// The most disks that stay legible on a phone.
pub const MOST_DISKS: Disk = 15;

/// Why `puzzle` cannot be played on a board, with the parameter at fault.
pub fn unplayable(puzzle: &Puzzle) -> Option<(&'static str, String)> {
    if !(1..=MOST_DISKS).contains(&puzzle.disks()) {
        Some(("disks", disk_limit()))
    } else if puzzle.start() == puzzle.goal() {
        let why = "The start and the goal are the same, so there is nothing to move.";
        Some(("to", why.into()))
    } else {
        None
    }
}

pub fn disk_limit() -> String {
    format!("The board holds 1 to {MOST_DISKS} disks.")
}
