//! The wasm for the strategies and the function builder.

use app::islands::{self, FIGURES};
use wasm_bindgen::prelude::*;

/// `public/loader.js` calls this for each `<leptos-island>`.
#[wasm_bindgen]
pub async fn hydrate(element: web_sys::HtmlElement, props: Option<String>) -> Result<(), JsError> {
    islands::hydrate(element, props, &[&FIGURES]).await
}
