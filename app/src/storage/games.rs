//! Unfinished games, and which puzzle was played last.

use hanoi::Puzzle;

use super::fallback::FallbackStorage;
use super::format::{self, LAST_PUZZLE};
use super::records::Attempt;
use super::store::Store;
use crate::variants::unplayable;

/// A puzzle has room for two games.
#[derive(Clone, Copy)]
pub enum Slot {
    Current,
    /// The one that Restart replaced, which Undo can bring back.
    SetAside,
}

impl Slot {
    fn key(self, puzzle: &Puzzle) -> String {
        match self {
            Self::Current => format::game_key(puzzle),
            Self::SetAside => format::aside_key(puzzle),
        }
    }
}

pub fn get(
    storage: &mut FallbackStorage<impl Store>,
    puzzle: &Puzzle,
    slot: Slot,
) -> Option<Attempt> {
    storage.read(&slot.key(puzzle), |text| format::read_game(puzzle, text))
}

pub fn set(
    storage: &mut FallbackStorage<impl Store>,
    puzzle: &Puzzle,
    slot: Slot,
    attempt: Option<&Attempt>,
) {
    storage.set(&slot.key(puzzle), attempt.map(format::write_game));
}

/// Whether the current game of `puzzle` is still `attempt`. Unlike [`get`], it replays nothing.
pub fn is_current(
    storage: &FallbackStorage<impl Store>,
    puzzle: &Puzzle,
    attempt: Option<&Attempt>,
) -> bool {
    storage.get(&format::game_key(puzzle)) == attempt.map(format::write_game)
}

pub fn last_puzzle(storage: &FallbackStorage<impl Store>) -> Option<Puzzle> {
    Puzzle::from_key(&storage.get(LAST_PUZZLE)?).filter(|puzzle| unplayable(puzzle).is_none())
}

pub fn set_last_puzzle(storage: &mut FallbackStorage<impl Store>, puzzle: &Puzzle) {
    storage.set(LAST_PUZZLE, Some(puzzle.key()));
}

/// The puzzle last played, if its game stopped at the start of `rest`. With this, a player who
/// comes back from the solver carries on with their moves and time.
pub fn left_at(storage: &FallbackStorage<impl Store>, rest: &Puzzle) -> Option<Puzzle> {
    let last = last_puzzle(storage)?;
    let game = format::read_game(&last, &storage.get(&format::game_key(&last))?)?.game;
    (last.with_start(*game.position()) == Ok(*rest)).then_some(last)
}
