//! The wasm for `/learn`, the course, the puzzle of the day and `/embed`.

use app::islands::{self, COURSE};
use wasm_bindgen::prelude::*;

/// `public/loader.js` calls this for each `<leptos-island>`.
#[wasm_bindgen]
pub async fn hydrate(element: web_sys::HtmlElement) -> Result<(), JsError> {
    islands::hydrate(element, &[&COURSE]).await
}
