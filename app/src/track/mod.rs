//! Things to watch a move at a time. Nothing here needs a browser.

mod replay;
mod shortest;
mod slides;

use hanoi::{Disk, Move};

use crate::board::Scene;
pub use replay::Replay;
pub use shortest::Shortest;
pub use slides::{Line, Slide, Slides};

/// A run of moves. Each method is quick for any place in it, however long it is.
pub trait Track: Send + Sync {
    fn length(&self) -> u128;

    /// Whether a step is about the move to come, rather than the one just made.
    fn looks_ahead(&self) -> bool {
        false
    }

    /// The board once `made` moves are made, which is at most the length.
    fn scene(&self, made: u128) -> Scene;

    fn caption(&self, made: u128) -> String;

    /// Move `number`, from 1, for a track that has a table.
    fn row(&self, _number: u128) -> Option<Row> {
        None
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub disk: Disk,
    pub action: Move,
    pub remark: String,
    pub is_marked: bool,
}
