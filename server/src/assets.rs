//! The styles, scripts and wasm that `bundler` put inside the binary.

use axum::Router;
use axum::body::Bytes;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::http::{HeaderMap, HeaderValue};
use axum::response::Redirect;
use axum::routing::get;

use crate::encoding;

struct Embedded {
    name: &'static str,
    plain: &'static [u8],
    brotli: &'static [u8],
    gzip: &'static [u8],
}

include!(concat!(env!("OUT_DIR"), "/assets.rs"));

/// A change to any asset changes [`FOLDER`], so what is cached is never wrong.
const FOR_GOOD: &str = "public, max-age=31536000, immutable";

pub fn routes() -> Router {
    let favicon = async || Redirect::temporary(&format!("{FOLDER}/favicon.svg"));
    let router = Router::new().route("/favicon.ico", get(favicon));
    FILES.iter().fold(router, |router, file| {
        let headers = [
            (CONTENT_TYPE, media_type(file.name)),
            (CACHE_CONTROL, FOR_GOOD),
        ];
        let headers = headers.map(|(name, text)| (name, HeaderValue::from_static(text)));
        let send = move |request: HeaderMap| async move {
            let packed = [("br", file.brotli.into()), ("gzip", file.gzip.into())];
            (
                headers,
                encoding::choose(&request, &Bytes::from(file.plain), &packed),
            )
        };
        router.route(&format!("{FOLDER}/{}", file.name), get(send))
    })
}

pub fn addresses() -> impl Iterator<Item = String> {
    FILES.iter().map(|file| format!("{FOLDER}/{}", file.name))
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
