//! Taps, drags and keys, turned into a few intents for one hand. Nothing here needs a browser.

mod gesture;
mod hand;
mod keys;

pub use gesture::{Frame, Gestures, Pointer};
pub use hand::{Hand, Intent, Outcome};
pub use keys::KeyPress;

/// Anything a player can ask of a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Hand(Intent),
    Undo,
    Redo,
    Restart,
    /// Return to the game that Restart set aside.
    BringBack,
    Hint,
    Step,
    ToggleAutoSolve,
}
