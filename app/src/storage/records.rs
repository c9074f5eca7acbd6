//! What is stored about a puzzle.

use hanoi::{Game, Puzzle, Score};

/// One try at a puzzle: the part of a session that is saved.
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

    /// How many moves it holds, undone ones included.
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

/// The player's best win of a puzzle.
#[derive(Clone, Debug, PartialEq)]
pub struct Best {
    /// It is solved.
    pub game: Game,
    pub millis: u64,
    /// Milliseconds since 1970.
    pub date: u64,
    pub hinted: bool,
    /// The profile that won it. None is whoever uses this browser.
    pub owner: Option<String>,
    /// Whether the server has it.
    pub sent: bool,
}

impl Best {
    pub fn score(&self) -> Score {
        Score {
            moves: self.game.moves().len(),
            millis: self.millis,
        }
    }
}
