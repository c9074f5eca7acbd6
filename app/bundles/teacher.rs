//! The wasm for a teacher's view of a class.

use app::islands::{self, TEACHER};
use wasm_bindgen::prelude::*;

/// `public/loader.js` calls this for each `<leptos-island>`.
#[wasm_bindgen]
pub async fn hydrate(element: web_sys::HtmlElement, props: Option<String>) -> Result<(), JsError> {
    islands::hydrate(element, props, &[&TEACHER]).await
}
