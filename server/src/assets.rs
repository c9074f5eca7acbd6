//! The styles, scripts and wasm that `build.rs` put inside the binary.

use axum::Router;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::Redirect;
use axum::routing::get;

include!(concat!(env!("OUT_DIR"), "/assets.rs"));

/// A change to any asset changes [`FOLDER`], so what is cached is never wrong.
const FOR_GOOD: &str = "public, max-age=31536000, immutable";

pub fn routes() -> Router {
    let favicon = async || Redirect::temporary(&format!("{FOLDER}/favicon.svg"));
    let router = Router::new().route("/favicon.ico", get(favicon));
    FILES.iter().fold(router, |router, &(name, bytes)| {
        let headers = [(CONTENT_TYPE, media_type(name)), (CACHE_CONTROL, FOR_GOOD)];
        let file = move || async move { (headers, bytes) };
        router.route(&format!("{FOLDER}/{name}"), get(file))
    })
}

pub fn addresses() -> impl Iterator<Item = String> {
    FILES.iter().map(|(name, _)| format!("{FOLDER}/{name}"))
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        Some("wasm") => "application/wasm",
        _ => "application/octet-stream",
    }
}
