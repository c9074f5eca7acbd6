//! The best win of each puzzle.

use hanoi::Puzzle;

use super::fallback::FallbackStorage;
use super::format;
use super::records::Best;
use super::store::Store;
use crate::levels::WonIn;

pub fn get(storage: &mut FallbackStorage<impl Store>, puzzle: &Puzzle) -> Option<Best> {
    storage.read(&format::best_key(puzzle), |text| {
        format::read_best(puzzle, text)
    })
}

/// The stored text, which tells whether the best has changed without the cost of replaying it.
pub fn text(storage: &FallbackStorage<impl Store>, puzzle: &Puzzle) -> Option<String> {
    storage.get(&format::best_key(puzzle))
}

/// Where the puzzle with this key has been won, if it has a best.
pub fn won_in(storage: &FallbackStorage<impl Store>, puzzle_key: &str) -> Option<WonIn> {
    format::read_won_in(&storage.get(&format!("{}{puzzle_key}", format::BEST))?)
}

pub fn has_any(storage: &FallbackStorage<impl Store>) -> bool {
    (storage.keys().iter()).any(|key| key.starts_with(format::BEST))
}

/// In no order.
pub fn all(storage: &mut FallbackStorage<impl Store>) -> Vec<Best> {
    let keys = storage.keys();
    let puzzles = keys.iter().filter_map(|key| format::puzzle_of_best(key));
    puzzles.filter_map(|puzzle| get(storage, &puzzle)).collect()
}

pub fn set(storage: &mut FallbackStorage<impl Store>, best: &Best) {
    storage.set(
        &format::best_key(best.game.puzzle()),
        Some(format::write_best(best)),
    );
}

/// Call this when another tab has replaced `old` under `key`. Storage has no lock, so two tabs can
/// win at once and the worse score be written last. This puts the better one back.
pub fn reconcile(storage: &mut FallbackStorage<impl Store>, key: &str, old: Option<String>) {
    let Some(puzzle) = format::puzzle_of_best(key) else {
        return;
    };
    for text in [old, storage.take_pending(key)].into_iter().flatten() {
        if let Some(lost) = format::read_best(&puzzle, &text)
            && let Some(stored) = get(storage, &puzzle)
            && lost.owner == stored.owner
            && (lost.score().beats(stored.score()) || lost.won_in > stored.won_in)
        {
            set(storage, &stored.merged(lost));
        }
    }
}
