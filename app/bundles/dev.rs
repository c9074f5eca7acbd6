//! The wasm for `make dev`: every island, and panics that print their message.

use app::islands::{self, BUNDLES};
use wasm_bindgen::prelude::*;

/// `public/loader.js` calls this for each `<leptos-island>`.
#[wasm_bindgen]
pub async fn hydrate(element: web_sys::HtmlElement, props: Option<String>) -> Result<(), JsError> {
    console_error_panic_hook::set_once();
    islands::hydrate(element, props, &BUNDLES).await
}

/// `public/loader.js` calls this when a page has come from the offline cache.
#[wasm_bindgen(js_name = propsForQuery)]
pub fn props_for_query(island: &str, query: &str) -> Result<String, JsError> {
    islands::props_for_query(island, query)
}
