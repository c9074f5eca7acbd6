//! The wasm for the solver and the calculator.

use app::islands::{self, SOLVER};
use wasm_bindgen::prelude::*;

/// `public/loader.js` calls this for each `<leptos-island>`.
#[wasm_bindgen]
pub async fn hydrate(element: web_sys::HtmlElement) -> Result<(), JsError> {
    islands::hydrate(element, &[&SOLVER]).await
}

/// `public/loader.js` calls this when a page has come from the offline cache.
#[wasm_bindgen(js_name = propsForQuery)]
pub fn props_for_query(island: &str, query: &str) -> Result<String, JsError> {
    islands::props_for_query(island, query)
}
