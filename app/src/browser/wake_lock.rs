//! Keeping the screen on.

use wasm_bindgen::prelude::*;

use super::page;

// `web-sys` has this only behind a compiler flag.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["navigator", "wakeLock"], js_name = request, catch)]
    async fn request_wake_lock(kind: &str) -> Result<JsValue, JsValue>;
}

/// Where the browser has no wake lock or refuses one, the screen sleeps as usual.
pub fn keep_screen_awake() {
    let request =
        || wasm_bindgen_futures::spawn_local(async { _ = request_wake_lock("screen").await });
    request();
    // The browser lets go of the lock whenever the page is hidden.
    page::on_hidden(move |hidden| {
        if !hidden {
            request();
        }
    });
}
