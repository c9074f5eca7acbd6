//! Drawing an island from nothing, which only the offline bundle carries the weight of.

use leptos::prelude::*;
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::HtmlElement;

use crate::browser::search;
use crate::fields::Fields;
use crate::islands::calculator::Calculator;
use crate::islands::play::Play;
use crate::islands::replay::LinkedGame;
use crate::islands::solver::{SolverDesk, to_search};
use crate::play::Link;
use crate::setup::Setup;

/// With no connection, a page comes from the cache as it is for no query. This draws its island
/// afresh for the real one. False if the query makes no difference to this page.
#[wasm_bindgen]
pub async fn redraw(island: HtmlElement, path: String, query: String) -> bool {
    let fields = Fields::from_query(&query);
    match path.as_str() {
        "/" | "/play" => {
            let Link {
                reading,
                begin,
                room,
                fault,
            } = Link::read(&fields);
            search::finish(reading.puzzle, || true).await;
            let fault =
                fault.map(|fault| view! { <p class="notice warning" role="alert">{fault.why}</p> });
            replace(
                island,
                move || view! { {fault} <Play puzzle=reading.puzzle.key() begin room /> },
            );
        }
        "/solver" => {
            if let Some(puzzle) = to_search(&Setup::new(fields)) {
                search::finish(puzzle, || true).await;
            }
            replace(island, move || view! { <SolverDesk query /> });
        }
        "/calculator" => {
            replace(island, move || view! { <Calculator query /> });
        }
        "/review" => {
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
