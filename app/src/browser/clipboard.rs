//! Copying text.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, HtmlDocument, HtmlElement, HtmlTextAreaElement};

/// Whether it worked. The newer clipboard API is missing over plain HTTP, as on a school's own
/// network, so this copies from a field that is there for an instant.
pub fn copy(text: &str) -> bool {
    // The text goes by way of the event: laying out a long one in the field takes seconds.
    let text = text.to_owned();
    let supplier = window_event_listener_untyped("copy", move |event| {
        if let Some(data) = event.unchecked_ref::<ClipboardEvent>().clipboard_data()
            && data.set_data("text/plain", &text).is_ok()
        {
            event.prevent_default();
        }
    });
    let attempt = || {
        let focused = document().active_element()?.dyn_into::<HtmlElement>();
        let field: HtmlTextAreaElement =
            document().create_element("textarea").ok()?.unchecked_into();
        field.set_class_name("clipboard");
        field.set_read_only(true);
        field.set_value(" ");
        document().body()?.append_child(&field).ok()?;
        field.select();
        let copied = document()
            .unchecked_into::<HtmlDocument>()
            .exec_command("copy");
        field.remove();
        _ = focused.map(|element| element.focus());
        copied.ok()
    };
    let copied = attempt().unwrap_or(false);
    supplier.remove();
    copied
}
