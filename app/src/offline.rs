//! Drawing an island from nothing, which only the offline bundle carries the weight of.

use leptos::prelude::*;
use web_sys::HtmlElement;

use crate::browser::search;
use crate::fields::Fields;
use crate::islands::{calculator, play, replay, solver};
use crate::play::Link;
use crate::setup::Setup;

/// With no connection, a page comes from the cache as it is for no query. This draws its island
/// afresh for the real one. False if the query makes no difference to this page.
pub async fn redraw(island: HtmlElement, path: String, query: String) -> bool {
    let fields = Fields::from_query(&query);
    match path.as_str() {
        "/" | "/play" => {
            let link = Link::read(&fields);
            let props = play::props(&link);
            search::finish(link.reading.puzzle, || true).await;
            let warn = |why| view! { <p class="notice warning" role="alert">{why}</p> };
            let fault = link.fault.map(|fault| warn(fault.why));
            replace(island, move || (fault, play::play(&props)));
        }
        "/solver" => {
            if let Some(puzzle) = solver::to_search(&Setup::new(fields)) {
                search::finish(puzzle, || true).await;
            }
            replace(island, move || solver::solver(&query));
        }
        "/calculator" => {
            replace(island, move || calculator::calculator(&query));
        }
        "/review" => {
            let puzzle = fields
                .puzzle()
                .read()
                .map_or(String::new(), |reading| reading.puzzle.key());
            replace(island, move || replay::linked_game(&puzzle));
        }
        _ => return false,
    }
    true
}

fn replace<V: IntoView + 'static>(island: HtmlElement, view: impl FnOnce() -> V + 'static) {
    island.set_text_content(None);
    leptos::mount::mount_to(island, view).forget();
}
