//! Keeping the screen on.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::page;

// `web-sys` has this only behind a compiler flag. Plain HTTP has no wake lock, and an `async` import
// would not catch the error of calling it.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["navigator", "wakeLock"], js_name = request, catch)]
    fn request_wake_lock(kind: &str) -> Result<js_sys::Promise, JsValue>;
}

/// Where the browser has no wake lock or refuses one, the screen sleeps as usual.
pub fn keep_screen_awake() {
    let request = || {
        if let Ok(answer) = request_wake_lock("screen") {
            spawn_local(async { _ = JsFuture::from(answer).await });
        }
    };
    request();
    // The browser lets go of the lock whenever the page is hidden.
    page::on_hidden(move |hidden| {
        if !hidden {
            request();
        }
    });
}
