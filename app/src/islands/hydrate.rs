//! An island's start in the browser.

use std::sync::Arc;

use any_spawner::Executor;
use hanoi::SolverCache;
use leptos::prelude::*;
use wasm_bindgen::JsError;
use web_sys::HtmlElement;

use super::data::IslandData;
use crate::solvers;

/// The loader marks an island stale if its HTML is for other props. It is then rendered afresh.
pub async fn hydrate<P: IslandData>(element: HtmlElement) -> Result<(), JsError> {
    if Owner::current().is_none() {
        start_runtime();
    }
    let is_stale = P::READS_QUERY && element.has_attribute("data-stale");
    let props: P = serde_json::from_str(&element.get_attribute("data-props").unwrap_or_default())?;
    if let Some(puzzle) = P::SEARCHES(&props) {
        solvers::search(&expect_context::<Arc<SolverCache>>(), &puzzle, || true).await;
    }
    // An island lasts as long as its page, so its state is never dropped.
    let view = props.view();
    // On this, `public/translation.js` puts back the markup that the server sent.
    if let Ok(event) = web_sys::Event::new("hydrate") {
        _ = element.dispatch_event(&event);
    }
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
    console_error_panic_hook::set_once();
    _ = Executor::init_wasm_bindgen();
    let owner = Owner::new();
    owner.set();
    std::mem::forget(owner);
    provide_context(Arc::new(SolverCache::default()));
}
