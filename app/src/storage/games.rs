//! Unfinished games, and which puzzle was played last. A game with moves is never overwritten by
//! another: it moves to another [`Slot`], and stays in the list of [`recent`] games.

use hanoi::Puzzle;

use super::fallback::FallbackStorage;
use super::format::{self, LAST_PUZZLE, game_key};
use super::records::{Attempt, RecentGame, Slot};
use super::store::Store;
use crate::variants::unplayable;

/// When the archive is full, its shortest game goes, so that a run of quick restarts cannot push
/// out an hour's work.
pub const MAX_ARCHIVED: usize = 50;
/// The latest games in the archive stay however short they are.
const ALWAYS_KEPT: usize = 20;

pub fn current(storage: &mut FallbackStorage<impl Store>, puzzle: &Puzzle) -> Option<Attempt> {
    storage.read(&game_key(puzzle, Slot::Current), |text| {
        format::read_game(puzzle, text)
    })
}

/// The stored text, which tells whether the game has changed without the cost of replaying it.
pub fn current_text(storage: &FallbackStorage<impl Store>, puzzle: &Puzzle) -> Option<String> {
    storage.get(&game_key(puzzle, Slot::Current))
}

/// Saves the progress of the current game, or with None ends it.
pub fn update(
    storage: &mut FallbackStorage<impl Store>,
    puzzle: &Puzzle,
    attempt: Option<&Attempt>,
    date: u64,
) {
    let text = attempt.map(|attempt| format::write_game(attempt, date));
    storage.set(&game_key(puzzle, Slot::Current), text);
}

/// Leaves `puzzle` with no current game. True if one with moves was set aside for that.
pub fn set_aside(storage: &mut FallbackStorage<impl Store>, puzzle: &Puzzle) -> bool {
    let has_moves = find(storage, puzzle, Slot::Current).is_some();
    if has_moves {
        archive(storage, puzzle, Slot::SetAside);
        shift(storage, puzzle, Slot::Current, Slot::SetAside);
    } else {
        storage.set(&game_key(puzzle, Slot::Current), None);
    }
    has_moves
}

/// Empties `slot` into the archive, and says where its game went.
pub fn archive(
    storage: &mut FallbackStorage<impl Store>,
    puzzle: &Puzzle,
    slot: Slot,
) -> Option<Slot> {
    find(storage, puzzle, slot)?;
    let place = free_archive_slot(storage);
    shift(storage, puzzle, slot, place);
    Some(place)
}

/// Puts `attempt` in the archive, and leaves the other slots as they are.
pub fn archive_copy(storage: &mut FallbackStorage<impl Store>, attempt: &Attempt, date: u64) {
    let key = game_key(attempt.game.puzzle(), free_archive_slot(storage));
    storage.set(&key, Some(format::write_game(attempt, date)));
}

/// Makes the game in `slot` the current one, and sets aside the one that was. False if it is gone.
pub fn bring_back(storage: &mut FallbackStorage<impl Store>, puzzle: &Puzzle, slot: Slot) -> bool {
    let whole = |text: &str| format::read_game(puzzle, text).map(|_| text.to_owned());
    let Some(text) = storage.read(&game_key(puzzle, slot), whole) else {
        return false;
    };
    // It waits in the archive, so that it is stored at every step even if the store fills up.
    let waiting = match slot {
        Slot::Current => return true,
        Slot::SetAside => archive(storage, puzzle, slot).unwrap_or(slot),
        Slot::Archived(_) => slot,
    };
    set_aside(storage, puzzle);
    storage.set(&game_key(puzzle, Slot::Current), Some(text));
    storage.set(&game_key(puzzle, waiting), None);
    true
}

/// The game in `slot`, if it has moves.
pub fn find(
    storage: &mut FallbackStorage<impl Store>,
    puzzle: &Puzzle,
    slot: Slot,
) -> Option<RecentGame> {
    let read = |text: &str| format::read_recent(*puzzle, slot, text);
    let game = storage.read(&game_key(puzzle, slot), read);
    game.filter(|game| game.length > 0)
}

/// Every unfinished game that has moves, the last played first.
pub fn recent(storage: &mut FallbackStorage<impl Store>) -> Vec<RecentGame> {
    let mut games = Vec::new();
    for key in storage.keys() {
        let place = format::place_of_game(&key).filter(|(puzzle, _)| unplayable(puzzle).is_none());
        if let Some(game) = place.and_then(|(puzzle, slot)| find(storage, &puzzle, slot)) {
            // The standard sort would add kilobytes to the game's download.
            let place = games.partition_point(|other: &RecentGame| other.date > game.date);
            games.insert(place, game);
        }
    }
    games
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
    let game = format::read_game(&last, &current_text(storage, &last)?)?.game;
    (last.with_start(*game.position()) == Ok(*rest)).then_some(last)
}

/// The way to solve `rest` is on show, so a game that was left at its start now counts as hinted.
pub fn mark_hinted(storage: &mut FallbackStorage<impl Store>, rest: &Puzzle, date: u64) {
    if let Some(puzzle) = left_at(storage, rest)
        && let Some(mut attempt) = current(storage, &puzzle).filter(|attempt| !attempt.hinted)
    {
        attempt.hinted = true;
        update(storage, &puzzle, Some(&attempt), date);
    }
}

/// If the archive is full, this makes room.
fn free_archive_slot(storage: &mut FallbackStorage<impl Store>) -> Slot {
    let mut archived = recent(storage);
    archived.retain(|game| game.slot.number().is_some());
    // The new one is the first of those that are always kept.
    let older = archived.iter().skip(ALWAYS_KEPT - 1).rev();
    if archived.len() >= MAX_ARCHIVED
        && let Some(shortest) = older.min_by_key(|game| game.length)
    {
        storage.set(&game_key(&shortest.puzzle, shortest.slot), None);
    }
    let last = archived.iter().filter_map(|game| game.slot.number()).max();
    Slot::Archived(last.unwrap_or(0).saturating_add(1))
}

fn shift(storage: &mut FallbackStorage<impl Store>, puzzle: &Puzzle, from: Slot, to: Slot) {
    let text = storage.get(&game_key(puzzle, from));
    storage.set(&game_key(puzzle, to), text);
    storage.set(&game_key(puzzle, from), None);
}
