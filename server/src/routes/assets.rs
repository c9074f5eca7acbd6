//! The styles, scripts and wasm that `bundler` put inside the binary.

use std::path::Path;

use axum::Router;
use axum::body::Bytes;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::http::{HeaderMap, HeaderValue};
use axum::response::Redirect;
use axum::routing::get;
use tower_http::services::ServeDir;
use tower_http::set_header::SetResponseHeaderLayer;

use crate::http::encoding;

struct Embedded {
    name: &'static str,
    plain: &'static [u8],
    brotli: &'static [u8],
    gzip: &'static [u8],
}

include!(concat!(env!("OUT_DIR"), "/assets.rs"));

/// Whether assets are read from disk on each request, and none is embedded.
pub const IS_DEV: bool = cfg!(feature = "dev");

/// A change to any asset changes [`FOLDER`], so what is cached is never wrong.
const IMMUTABLE: &str = "public, max-age=31536000, immutable";

pub fn routes() -> Router {
    let favicon = async || Redirect::temporary(&format!("{FOLDER}/favicon.svg"));
    let router = Router::new().route("/favicon.ico", get(favicon));
    if IS_DEV {
        return router.merge(from_disk());
    }
    FILES.iter().fold(router, |router, file| {
        let headers = [
            (CONTENT_TYPE, media_type(file.name)),
            (CACHE_CONTROL, IMMUTABLE),
        ];
        let headers = headers.map(|(name, text)| (name, HeaderValue::from_static(text)));
        let send = move |request: HeaderMap| async move {
            let compressed = [("br", file.brotli.into()), ("gzip", file.gzip.into())];
            (
                headers,
                encoding::choose(&request, &Bytes::from(file.plain), &compressed),
            )
        };
        router.route(&format!("{FOLDER}/{}", file.name), get(send))
    })
}

/// The browser follows each style sheet's imports itself.
fn from_disk() -> Router {
    let folder = |name| ServeDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join(name));
    let files =
        folder("../style").fallback(folder("../public").fallback(ServeDir::new(env!("OUT_DIR"))));
    let no_store = HeaderValue::from_static("no-store");
    Router::new()
        .nest_service(FOLDER, files)
        .route_layer(SetResponseHeaderLayer::overriding(CACHE_CONTROL, no_store))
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
        Some("txt") => "text/plain; charset=utf-8",
        Some("wasm") => "application/wasm",
        _ => "application/octet-stream",
    }
}
