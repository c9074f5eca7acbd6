//! What `public/loader.js` calls, besides the islands themselves.

use hanoi::Puzzle;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::browser::search;

/// Starts the reactive runtime, once, before any island wakes.
#[wasm_bindgen]
pub fn hydrate() {
    leptos::mount::hydrate_islands();
}

/// Repeats a search that the server made, since an island must first draw what the server drew.
#[wasm_bindgen]
pub async fn prepare(puzzle: String) {
    if let Some(puzzle) = Puzzle::from_key(&puzzle) {
        search::finish(puzzle, || true).await;
    }
}
