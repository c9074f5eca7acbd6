//! Running a search in slices, so that the page goes on answering.

use std::sync::LazyLock;

use futures_util::lock::Mutex;
use hanoi::{Puzzle, Search};
use wasm_bindgen_futures::spawn_local;

use super::time;

/// Leaves half of a frame for everything else.
const SLICE_MILLIS: u64 = 8;
const POSITIONS_BETWEEN_GLANCES: usize = 2000;

/// One search at a time, so that a second request for the same one finds it done.
static TURN: LazyLock<Mutex<()>> = LazyLock::new(Mutex::default);

/// Calls `then` once a solver for `puzzle` costs nothing, which is usually at once. It gives up
/// if `is_wanted` turns false.
pub fn when_ready(
    puzzle: Puzzle,
    is_wanted: impl Fn() -> bool + 'static,
    then: impl FnOnce() + 'static,
) {
    if !Search::is_needed(&puzzle) {
        return then();
    }
    spawn_local(async move {
        if finish(puzzle, is_wanted).await {
            then();
        }
    });
}

/// False if it was given up.
pub async fn finish(puzzle: Puzzle, is_wanted: impl Fn() -> bool) -> bool {
    let _turn = TURN.lock().await;
    let (mut search, mut slice_end) = (Search::needed_for(&puzzle), time::now() + SLICE_MILLIS);
    while let Some(unfinished) = search.filter(|_| is_wanted()) {
        search = unfinished.advance(POSITIONS_BETWEEN_GLANCES);
        if search.is_some() && time::now() >= slice_end {
            time::pause().await;
            slice_end = time::now() + SLICE_MILLIS;
        }
    }
    is_wanted()
}
