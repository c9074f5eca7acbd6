//! The wasm for a page that came from the offline cache, and must be redrawn for its query.

use wasm_bindgen::prelude::wasm_bindgen;

// The islands that a query makes no difference to.
app::bundle!(PRACTICE, SCORES, WALKTHROUGH);

#[wasm_bindgen]
pub async fn redraw(island: web_sys::HtmlElement, path: String, query: String) -> bool {
    app::redraw(island, path, query).await
}
