//! The wasm for the course and the puzzle of the day.

use app::islands::{self, COURSE};
use wasm_bindgen::prelude::*;

/// `public/loader.js` calls this for each `<leptos-island>`.
#[wasm_bindgen]
pub async fn hydrate(element: web_sys::HtmlElement, props: Option<String>) -> Result<(), JsError> {
    islands::hydrate(element, props, &[&COURSE]).await
}
