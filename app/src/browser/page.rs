//! The page as a whole: its address, and whether anyone can see it.

use leptos::prelude::*;
use wasm_bindgen::JsValue;

/// Changes the address without a load or a new step in the history.
pub fn replace_query(query: &str) {
    if let Ok(history) = window().history() {
        // Safari refuses past 100 changes in ten seconds. The next change puts the address right.
        _ = history.replace_state_with_url(&JsValue::NULL, "", Some(query));
    }
}

pub fn is_scrolled() -> bool {
    window().scroll_y().is_ok_and(|pixels| pixels > 0.0)
}

pub fn is_hidden() -> bool {
    document().hidden()
}

/// Calls back with true when the page is hidden or left, and false when it shows again.
pub fn on_hidden(callback: impl Fn(bool) + Copy + 'static) {
    window_event_listener_untyped("visibilitychange", move |_| callback(is_hidden()));
    window_event_listener_untyped("pagehide", move |_| callback(true));
    window_event_listener_untyped("pageshow", move |_| callback(is_hidden()));
}
