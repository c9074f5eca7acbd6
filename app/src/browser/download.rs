//! Saving a file that the page has made.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlAnchorElement;

/// The byte order mark tells Excel that the text is UTF-8.
pub fn save_csv(name: &str, csv: &str) {
    let text = js_sys::encode_uri_component(&format!("\u{feff}{csv}"));
    if let Ok(link) = document().create_element("a") {
        let link: HtmlAnchorElement = link.unchecked_into();
        link.set_download(name);
        link.set_href(&format!("data:text/csv;charset=utf-8,{text}"));
        link.click();
    }
}
