//! The wasm for the solver and the calculator.

use app::islands::{self, SOLVER};
use wasm_bindgen::prelude::*;

/// `public/loader.js` calls this for each `<leptos-island>`.
#[wasm_bindgen]
pub async fn hydrate(element: web_sys::HtmlElement) -> Result<(), JsError> {
    islands::hydrate(element, &[&SOLVER]).await
}
