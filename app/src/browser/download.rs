//! Saving a file, such as a table that the visitor's spreadsheet opens.

use hanoi::notation::Separator;
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlAnchorElement;

use super::page;

/// What `public/language.js` has found from the browser's locale.
pub fn separator() -> Separator {
    match page::has_mark("data-decimal-comma") {
        true => Separator::Semicolon,
        false => Separator::Comma,
    }
}

/// An address that holds the file itself.
pub fn csv_address(csv: &str) -> String {
    address("text/csv", csv)
}

fn address(media_type: &str, text: &str) -> String {
    let text = format!("{}{text}", Separator::BYTE_ORDER_MARK);
    let encoded: String = form_urlencoded::byte_serialize(text.as_bytes()).collect();
    format!(
        "data:{media_type};charset=utf-8,{}",
        encoded.replace('+', "%20")
    )
}

pub fn save(name: &str, media_type: &str, text: &str) {
    if let Ok(link) = document().create_element("a") {
        let link: HtmlAnchorElement = link.unchecked_into();
        link.set_download(name);
        link.set_href(&address(media_type, text));
        link.click();
    }
}
