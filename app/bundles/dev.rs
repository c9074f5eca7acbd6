//! The wasm for `make dev`, with every island.

use app::islands::{self, BUNDLES};
use wasm_bindgen::prelude::*;

/// `public/loader.js` calls this for each `<leptos-island>`.
#[wasm_bindgen]
pub async fn hydrate(element: web_sys::HtmlElement) -> Result<(), JsError> {
    islands::hydrate(element, &BUNDLES).await
}

/// `public/loader.js` calls this when a page has come from the offline cache.
#[wasm_bindgen(js_name = propsForQuery)]
pub fn props_for_query(island: &str, query: &str) -> Result<String, JsError> {
    islands::props_for_query(island, query)
}
