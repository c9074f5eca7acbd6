//! One try at a puzzle: the part of a session that is saved.

use hanoi::{Game, Puzzle, Score};

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub game: Game,
    /// Time on the clock.
    pub millis: u64,
    pub hinted: bool,
    /// Step or Auto Solve made a move, so it cannot set a best.
    pub assisted: bool,
}

impl Attempt {
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            game: Game::new(puzzle),
            millis: 0,
            hinted: false,
            assisted: false,
        }
    }

    /// The moves that would be lost with it, undone ones included.
    pub fn length(&self) -> usize {
        self.game.moves().len() + self.game.undone().len()
    }

    pub fn score(&self) -> Score {
        Score {
            moves: self.game.moves().len(),
            millis: self.millis,
        }
    }
}
