//! Copying text.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDocument, HtmlElement, HtmlTextAreaElement};

/// Whether it worked. The newer clipboard API is missing over plain HTTP, as on a school's own
/// network, so this copies from a field that is there for an instant.
pub fn copy(text: &str) -> bool {
    let attempt = || {
        let focused = document().active_element()?.dyn_into::<HtmlElement>();
        let field: HtmlTextAreaElement =
            document().create_element("textarea").ok()?.unchecked_into();
        field.set_class_name("clipboard");
        field.set_read_only(true);
        field.set_value(text);
        document().body()?.append_child(&field).ok()?;
        field.select();
        let copied = document()
            .unchecked_into::<HtmlDocument>()
            .exec_command("copy");
        field.remove();
        _ = focused.map(|element| element.focus());
        copied.ok()
    };
    attempt().unwrap_or(false)
}
