//! The wasm for `make dev`, with every island.

use app::islands::{self, BUNDLES};
use wasm_bindgen::prelude::*;

/// `public/loader.js` calls this for each `<leptos-island>`.
#[wasm_bindgen]
pub async fn hydrate(element: web_sys::HtmlElement) -> Result<(), JsError> {
    islands::hydrate(element, &BUNDLES).await
}
