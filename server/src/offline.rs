//! The service worker and the manifest, which make the site an app that works with no connection.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

use app::pages::{self, Fields};
use axum::Router;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::routing::get;
use serde_json::json;

use crate::assets;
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
static WORKER: LazyLock<String> = LazyLock::new(|| {
    let mut hasher = DefaultHasher::new();
    for (_, render) in KEPT {
        render(&request(Fields::default())).html.hash(&mut hasher);
    }
    let release = json!({
        "name": format!("hanoi-{:016x}", hasher.finish()),
        "folder": assets::FOLDER,
        "assets": assets::addresses().collect::<Vec<_>>(),
        "pages": KEPT.map(|(path, _)| path),
    });
    format!(
        "self.release = {release};\n{}",
        include_str!("../../public/worker.js")
    )
});

static MANIFEST: LazyLock<String> = LazyLock::new(|| {
    let icon = |side: u32| {
        let src = format!("{}/icon-{side}.png", assets::FOLDER);
        json!({ "src": src, "sizes": format!("{side}x{side}"), "type": "image/png", "purpose": "any maskable" })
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
    let file = |media_type: &'static str, text: &'static LazyLock<String>| {
        get(move || async move {
            (
                [(CONTENT_TYPE, media_type), (CACHE_CONTROL, "no-cache")],
                text.as_str(),
            )
        })
    };
    Router::new()
        .route(
            "/worker.js",
            file("text/javascript; charset=utf-8", &WORKER),
        )
        .route(
            "/manifest.webmanifest",
            file("application/manifest+json", &MANIFEST),
        )
}
