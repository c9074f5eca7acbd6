//! The wasm for a pupil in a class, and for the board in another site's page.

use app::islands::{self, PUPIL};
use wasm_bindgen::prelude::*;

/// `public/loader.js` calls this for each `<leptos-island>`.
#[wasm_bindgen]
pub async fn hydrate(element: web_sys::HtmlElement, props: Option<String>) -> Result<(), JsError> {
    islands::hydrate(element, props, &[&PUPIL]).await
}
