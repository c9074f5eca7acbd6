//! An island's start in the browser.

use std::sync::Arc;

use any_spawner::Executor;
use hanoi::SolverCache;
use leptos::prelude::*;
use wasm_bindgen::JsError;
use web_sys::HtmlElement;

use super::data::IslandData;
use crate::solvers;

/// With `new_props`, the server's HTML is for other props, so the island is rendered afresh.
pub async fn hydrate<P: IslandData>(
    element: HtmlElement,
    new_props: Option<String>,
) -> Result<(), JsError> {
    if Owner::current().is_none() {
        start_runtime();
    }
    let is_stale = P::READS_QUERY && new_props.is_some();
    let json = new_props.or_else(|| element.get_attribute("data-props"));
    let props: P = serde_json::from_str(&json.unwrap_or_default())?;
    if let Some(puzzle) = props.puzzle_to_search() {
        solvers::search(&expect_context::<Arc<SolverCache>>(), &puzzle, || true).await;
    }
    // An island lasts as long as its page, so its state is never dropped.
    let view = props.view();
    if is_stale {
        element.set_text_content(None);
        let mut state = view.build();
        state.mount(&element, None);
        std::mem::forget(state);
    } else {
        std::mem::forget(view.hydrate_from::<true>(&element));
    }
    Ok(())
}

fn start_runtime() {
    _ = Executor::init_wasm_bindgen();
    let owner = Owner::new();
    owner.set();
    std::mem::forget(owner);
    provide_context(Arc::new(SolverCache::default()));
}
