//! The service worker and the manifest, which make the site an app that works with no connection.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

use app::pages::{self, Fields};
use axum::Router;
use axum::http::HeaderMap;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::routing::get;
use serde_json::json;

use crate::assets;
use crate::kept::Kept;
use crate::pages::{Render, request};

/// Each is kept as it is for no query. The browser redraws it for any other.
const KEPT: [(&str, Render); 6] = [
    ("/", pages::play),
    ("/learn", pages::learn),
    ("/solver", pages::solver),
    ("/calculator", pages::calculator),
    ("/review", pages::review),
    ("/scores", |request| pages::scores(request, false)),
];

/// Its text changes whenever anything that it keeps does, which is how a browser sees a release.
static WORKER: LazyLock<Kept> = LazyLock::new(|| {
    let mut hasher = DefaultHasher::new();
    for (_, render) in KEPT {
        render(&request(String::new(), Fields::default()))
            .html
            .hash(&mut hasher);
    }
    // Only other sites show the preview.
    let kept = assets::addresses().filter(|address| !address.ends_with("/preview.png"));
    let release = json!({
        "name": format!("hanoi-{:016x}", hasher.finish()),
        "folder": assets::FOLDER,
        "assets": kept.collect::<Vec<_>>(),
        "pages": KEPT.map(|(path, _)| path),
    });
    let script = include_str!("../../public/worker.js");
    Kept::new(
        "text/javascript; charset=utf-8",
        format!("self.release = {release};\n{script}"),
    )
});

static MANIFEST: LazyLock<String> = LazyLock::new(|| {
    let icon = |side: u32| {
        let src = format!("{}/icon-{side}.png", assets::FOLDER);
        json!({
            "src": src,
            "sizes": format!("{side}x{side}"),
            "type": "image/png",
            "purpose": "any maskable"
        })
    };
    json!({
        "id": "/",
        "name": "Tower of Hanoi",
        "short_name": "Hanoi",
        "start_url": "/",
        "display": "standalone",
        "background_color": "#faf6ef",
        "theme_color": "#faf6ef",
        "icons": [icon(192), icon(512)],
    })
    .to_string()
});

pub fn routes() -> Router {
    let worker = async |request: HeaderMap| WORKER.respond(&request);
    // Browsers would otherwise ask for it with every page.
    let headers = [
        (CONTENT_TYPE, "application/manifest+json"),
        (CACHE_CONTROL, "max-age=86400"),
    ];
    let manifest = move || async move { (headers, MANIFEST.as_str()) };
    Router::new()
        .route("/worker.js", get(worker))
        .route("/manifest.webmanifest", get(manifest))
}
