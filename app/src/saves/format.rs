//! Version 1 of the stored keys and records. Reading a record replays its moves.

use hanoi::{Game, Puzzle, pack_moves, unpack_moves};
use serde::{Deserialize, Serialize};

use super::Best;
use crate::browser::json;
use crate::play::Attempt;

pub const LAST_PUZZLE: &str = "hanoi.v1.puzzle";
pub const CLOCK: &str = "hanoi.v1.clock";
pub const COACH: &str = "hanoi.v1.coach";
pub const PROFILE: &str = "hanoi.v1.profile";
/// Set and removed at once, to tell other tabs that the code they show is out of date.
pub const NEW_CODE: &str = "hanoi.v1.new-code";
pub const LEAVING: &str = "hanoi.v1.leaving";
const BEST: &str = "hanoi.v1.best.";

pub fn game_key(puzzle: &Puzzle) -> String {
    format!("hanoi.v1.game.{}", puzzle.key())
}

pub fn aside_key(puzzle: &Puzzle) -> String {
    format!("hanoi.v1.aside.{}", puzzle.key())
}

pub fn best_key(puzzle: &Puzzle) -> String {
    format!("{BEST}{}", puzzle.key())
}

pub fn puzzle_of_best(key: &str) -> Option<Puzzle> {
    Puzzle::from_key(key.strip_prefix(BEST)?)
}

/// Whether the key tells of a player, and not just of this browser.
pub fn is_personal(key: &str) -> bool {
    key.starts_with("hanoi.v1.") && ![CLOCK, PROFILE, LEAVING].contains(&key)
}

#[derive(Serialize, Deserialize)]
struct GameRecord {
    moves: String,
    undone: String,
    millis: u64,
    hinted: bool,
    assisted: bool,
}

#[derive(Serialize, Deserialize)]
struct BestRecord {
    moves: String,
    millis: u64,
    date: u64,
    hinted: bool,
    owner: Option<String>,
    sent: bool,
}

pub fn write_game(attempt: &Attempt) -> String {
    written(&GameRecord {
        moves: pack_moves(attempt.game.moves()),
        undone: pack_moves(attempt.game.undone()),
        millis: attempt.millis,
        hinted: attempt.hinted,
        assisted: attempt.assisted,
    })
}

pub fn read_game(puzzle: &Puzzle, text: &str) -> Option<Attempt> {
    let record: GameRecord = json::read(text)?;
    let mut game = replay(puzzle, &(record.moves + &record.undone))?;
    for _ in record.undone.bytes() {
        game.undo();
    }
    (!game.is_solved()).then_some(Attempt {
        game,
        millis: record.millis,
        hinted: record.hinted,
        assisted: record.assisted,
    })
}

pub fn write_best(best: &Best) -> String {
    written(&BestRecord {
        moves: pack_moves(best.game.moves()),
        millis: best.millis,
        date: best.date,
        hinted: best.hinted,
        owner: best.owner.clone(),
        sent: best.sent,
    })
}

pub fn read_best(puzzle: &Puzzle, text: &str) -> Option<Best> {
    let record: BestRecord = json::read(text)?;
    Some(Best {
        game: replay(puzzle, &record.moves).filter(Game::is_solved)?,
        millis: record.millis,
        date: record.date,
        hinted: record.hinted,
        owner: record.owner,
        sent: record.sent,
    })
}

fn replay(puzzle: &Puzzle, packed: &str) -> Option<Game> {
    Game::replay(*puzzle, unpack_moves(packed).ok()?).ok()
}

fn written(record: &impl Serialize) -> String {
    // Showing the error would bring its code into the wasm.
    serde_json::to_string(record).unwrap_or_else(|_| unreachable!("a record is text and numbers"))
}
