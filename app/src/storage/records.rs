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

/// Where an unfinished game is stored. A game that loses its slot moves to the next one down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    /// The game that its puzzle opens with.
    Current,
    /// The game that the current one replaced, which Undo can bring back.
    SetAside,
    /// Any other. Numbers count up across all puzzles.
    Archived(u32),
}

impl Slot {
    pub(super) fn number(self) -> Option<u32> {
        match self {
            Self::Archived(number) => Some(number),
            Self::Current | Self::SetAside => None,
        }
    }
}

/// An entry in the list of unfinished games.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RecentGame {
    pub puzzle: Puzzle,
    pub slot: Slot,
    pub moves: usize,
    /// How many moves it holds, undone ones included.
    pub length: usize,
    pub assisted: bool,
    /// When it was last played, in milliseconds since 1970. The first format has no date.
    pub date: Option<u64>,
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
