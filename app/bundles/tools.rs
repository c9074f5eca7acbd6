//! The wasm for reviews, scores, verdicts and figures.

use app::islands::{self, TOOLS};
use wasm_bindgen::prelude::*;

/// `public/loader.js` calls this for each `<leptos-island>`.
#[wasm_bindgen]
pub async fn hydrate(element: web_sys::HtmlElement) -> Result<(), JsError> {
    islands::hydrate(element, &[&TOOLS]).await
}
