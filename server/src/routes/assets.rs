//! The styles, scripts and wasm that the bundler made. A release build has them inside it, and a
//! debug build reads them from the folder `site` beside the program.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs, io};

use axum::Router;
use axum::body::Bytes;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::response::Redirect;
use axum::routing::get;
use include_dir::{Dir, include_dir};
use tower_http::services::ServeDir;
use tower_http::set_header::SetResponseHeaderLayer;

use crate::http::encoding;

/// By name. Each asset comes plain, as `.br` and as `.gz`.
type Files = BTreeMap<String, Bytes>;

static EMBEDDED: Dir = include_dir!("$OUT_DIR/site");

/// Empty under `make dev`, and if the bundler has not run.
static FILES: LazyLock<Files> = LazyLock::new(|| match EMBEDDED.entries() {
    [] => read_bundled(&site_folder()).unwrap_or_default(),
    _ => (EMBEDDED.files())
        .map(|file| (file.path().display().to_string(), file.contents().into()))
        .collect(),
});

/// Where the assets are served. It is named for a hash of them, so a page never loads another
/// build's wasm, and a browser may keep them for good.
pub static FOLDER: LazyLock<String> = LazyLock::new(|| {
    let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(&*FILES);
    format!("/assets/{hash:016x}")
});

pub fn routes() -> Router {
    let favicon = async || Redirect::temporary(&format!("{}/favicon.svg", *FOLDER));
    let files = match FILES.is_empty() {
        true => from_checkout(),
        false => from_memory(&FILES),
    };
    files.route("/favicon.ico", get(favicon))
}

/// Those that a browser may keep.
pub fn names() -> impl Iterator<Item = &'static str> {
    FILES.keys().filter_map(|name| name.strip_suffix(".br"))
}

fn site_folder() -> PathBuf {
    env::current_exe()
        .unwrap_or_default()
        .with_file_name("site")
}

fn read_bundled(folder: &Path) -> io::Result<Files> {
    // Under `make dev` it has no style sheet, and its wasm is too large to hold in memory.
    fs::metadata(folder.join("site.css"))?;
    let read = |entry: fs::DirEntry| {
        let name = entry.file_name().display().to_string();
        Ok((name, fs::read(entry.path())?.into()))
    };
    fs::read_dir(folder)?.map(|entry| read(entry?)).collect()
}

fn from_memory(files: &Files) -> Router {
    let mut router = Router::new();
    for name in files.keys().filter_map(|name| name.strip_suffix(".br")) {
        let [plain, brotli, gzip] =
            ["", ".br", ".gz"].map(|ending| files[&format!("{name}{ending}")].clone());
        let headers = [
            (CONTENT_TYPE, media_type(name)),
            (CACHE_CONTROL, "public, max-age=31536000, immutable"),
        ];
        let headers = headers.map(|(name, text)| (name, HeaderValue::from_static(text)));
        let send = async move |request: HeaderMap| {
            let compressed = [("br", brotli), ("gzip", gzip)];
            (headers, encoding::choose(&request, &plain, &compressed))
        };
        router = router.route(&format!("{}/{name}", *FOLDER), get(send));
    }
    router
}

/// Each file is read on each request, and the browser follows a style sheet's imports itself.
fn from_checkout() -> Router {
    let folder = |name| ServeDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join(name));
    let unbuilt = get(async || {
        tracing::warn!(
            "An asset is missing. `make run` builds the wasm, and `cargo run` does not."
        );
        StatusCode::NOT_FOUND
    });
    let built = ServeDir::new(site_folder()).fallback(unbuilt);
    let files = folder("../style").fallback(folder("../public").fallback(built));
    let no_store = HeaderValue::from_static("no-store");
    Router::new()
        .nest_service(&FOLDER, files)
        .route_layer(SetResponseHeaderLayer::overriding(CACHE_CONTROL, no_store))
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

#[cfg(test)]
mod tests {
    use axum::body::{Body, to_bytes};
    use axum::http::Request;
    use tower::ServiceExt;

    use super::*;

    #[tokio::test]
    async fn a_bundled_file_is_sent_in_the_best_encoding_and_cached_for_good() {
        let folder = tempfile::tempdir().unwrap();
        for (ending, text) in [("", "plain"), (".br", "br"), (".gz", "gzip")] {
            for name in ["play.wasm", "site.css"] {
                fs::write(folder.path().join(format!("{name}{ending}")), text).unwrap();
            }
        }
        let router = from_memory(&read_bundled(folder.path()).unwrap());
        let ask = async |address: &str, accepted| {
            let request = Request::get(address).header("accept-encoding", accepted);
            let request = request.body(Body::empty()).unwrap();
            router.clone().oneshot(request).await.unwrap().into_parts()
        };
        for (name, accepted, expected, media_type) in [
            ("play.wasm", "gzip, br, zstd", "br", "application/wasm"),
            (
                "play.wasm",
                "GZIP;q=0.5, br;q=0",
                "gzip",
                "application/wasm",
            ),
            ("site.css", "gzip;q=0.0, brine", "plain", "text/css"),
        ] {
            let (head, body) = ask(&format!("{}/{name}", *FOLDER), accepted).await;
            let header = |name| head.headers.get(name).map(|it| it.to_str().unwrap());
            assert_eq!(to_bytes(body, 99).await.unwrap(), expected);
            assert_eq!(header("content-encoding").unwrap_or("plain"), expected);
            assert!(header("content-type").unwrap().starts_with(media_type));
            assert!(header("cache-control").unwrap().contains("immutable"));
        }
        assert_eq!(ask("/assets/0000/site.css", "").await.0.status, 404);
    }
}
