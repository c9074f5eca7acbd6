//! The browser's local storage.

use leptos::{ev, prelude::*};

/// None if storage is switched off: even reading `window.localStorage` then throws.
fn storage() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}

pub fn get(key: &str) -> Option<String> {
    storage()?.get_item(key).ok()?
}

pub fn keys() -> Vec<String> {
    let keys = |storage: web_sys::Storage| (0..).map_while(move |index| storage.key(index).ok()?);
    storage().into_iter().flat_map(keys).collect()
}

/// Writes `text`, or with None removes the key. False if the browser refused.
pub fn set(key: &str, text: Option<&str>) -> bool {
    storage().is_some_and(|storage| match text {
        Some(text) => storage.set_item(key, text).is_ok(),
        None => storage.remove_item(key).is_ok(),
    })
}

/// Calls back with the key and its old text when another tab changes one.
pub fn on_change(callback: impl Fn(String, Option<String>) + 'static) {
    window_event_listener(ev::storage, move |event| {
        if let Some(key) = event.key() {
            callback(key, event.old_value());
        }
    });
}
