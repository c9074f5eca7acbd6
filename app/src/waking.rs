//! What `public/loader.js` calls, besides the islands themselves.

use hanoi::Puzzle;
use leptos::prelude::*;
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::HtmlElement;

use crate::browser::search;
use crate::fields::Fields;
use crate::islands;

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

/// With no connection, a page comes from the cache as it is for no query. This draws its island
/// afresh for the real one. False if the query makes no difference to this page.
#[wasm_bindgen]
pub async fn redraw(island: HtmlElement, path: String, query: String) -> bool {
    let fields = Fields::from_query(&query);
    match path.as_str() {
        #[cfg(feature = "game")]
        "/" | "/play" => {
            use islands::play::Play;
            let crate::play::Link {
                reading,
                begin,
                room,
                fault,
            } = crate::play::Link::read(&fields);
            search::finish(reading.puzzle, || true).await;
            let fault =
                fault.map(|fault| view! { <p class="notice warning" role="alert">{fault.why}</p> });
            replace(
                island,
                move || view! { {fault} <Play puzzle=reading.puzzle.key() begin room /> },
            );
        }
        #[cfg(feature = "tools")]
        "/solver" => {
            use islands::solver::{SolverDesk, to_search};
            if let Some(puzzle) = to_search(&fields) {
                search::finish(puzzle, || true).await;
            }
            replace(island, move || view! { <SolverDesk query /> });
        }
        #[cfg(feature = "tools")]
        "/calculator" => {
            use islands::calculator::Calculator;
            replace(island, move || view! { <Calculator query /> });
        }
        #[cfg(feature = "tools")]
        "/review" => {
            use islands::replay::LinkedGame;
            let puzzle = fields
                .puzzle()
                .read()
                .map_or(String::new(), |reading| reading.puzzle.key());
            replace(island, move || view! { <LinkedGame puzzle /> });
        }
        _ => return false,
    }
    true
}

fn replace<V: IntoView + 'static>(island: HtmlElement, view: impl FnOnce() -> V + 'static) {
    island.set_text_content(None);
    leptos::mount::mount_to(island, view).forget();
}
