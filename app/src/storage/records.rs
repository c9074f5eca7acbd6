//! What is stored about a puzzle.

use std::fmt;

use hanoi::game::Score;
use hanoi::{Game, Puzzle};

use crate::classes::ClassCode;
use crate::levels::WonIn;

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
            hinted: self.hinted,
            millis: self.millis,
        }
    }
}

/// One of the pupils of a class who have played in this browser.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SeatId {
    pub code: ClassCode,
    /// It counts from 0.
    pub number: u32,
}

/// Its part of a key: `CODE`, and then `CODE-1`.
impl fmt::Display for SeatId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.number {
            0 => write!(f, "{}", self.code),
            number => write!(f, "{}-{number}", self.code),
        }
    }
}

/// Where a page keeps its games.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Shelf {
    /// The home page's. It opens with the puzzle that was last played here.
    #[default]
    Home,
    /// The same records, but the home page does not open with the puzzle of the day.
    Day,
    /// A level may be a usual puzzle, and must leave the home page's game of it alone.
    Level,
    /// A pupil's seat, and a task of their class. It is no part of the player's own records.
    Task(SeatId, usize),
    /// It lasts until the page is left.
    Memory,
}

impl Shelf {
    /// Whether its games are the player's own, with bests and an archive.
    pub fn is_personal(self) -> bool {
        matches!(self, Self::Home | Self::Day | Self::Level)
    }

    pub fn won_in(self) -> WonIn {
        Some(self == Self::Level).into()
    }

    /// Whether a solved game stays, to be shown again.
    pub fn keeps_wins(self) -> bool {
        matches!(self, Self::Task(..))
    }
}

/// A game's place on a shelf. A game that loses its slot moves to the next one down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    /// The game that its puzzle opens with.
    Current,
    /// The game that the current one replaced, which Undo can bring back.
    SetAside,
    /// Any other. Numbers count up across all puzzles and shelves.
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
    /// It is about every win of the puzzle, and not only this one.
    pub won_in: WonIn,
    /// The profile that won it. None is whoever uses this browser.
    pub owner: Option<String>,
    /// Whether the server has it.
    pub sent: bool,
}

impl Best {
    /// What to keep of this and `other`. Of two equal scores, it keeps this one.
    pub fn merged(self, other: Self) -> Self {
        let won_in = self.won_in.max(other.won_in);
        let best = if other.score().beats(self.score()) {
            other
        } else {
            self
        };
        best.also_won_in(won_in)
    }

    /// If that is news, the server has yet to hear it.
    pub fn also_won_in(self, won_in: WonIn) -> Self {
        Self {
            sent: self.sent && won_in <= self.won_in,
            won_in: self.won_in.max(won_in),
            ..self
        }
    }

    pub fn score(&self) -> Score {
        Score {
            moves: self.game.moves().len(),
            hinted: self.hinted,
            millis: self.millis,
        }
    }
}
