//! The wasm for a class's pages, the teacher's and the pupils'.

use app::islands::{self, CLASS};
use wasm_bindgen::prelude::*;

/// `public/loader.js` calls this for each `<leptos-island>`.
#[wasm_bindgen]
pub async fn hydrate(element: web_sys::HtmlElement) -> Result<(), JsError> {
    islands::hydrate(element, &[&CLASS]).await
}
