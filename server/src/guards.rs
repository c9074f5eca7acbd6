//! What is done around every request: a deadline, a line in the log and the security headers.

use std::time::Instant;

use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use tokio::time::timeout;

use crate::error::Refusal;
use crate::{Site, assets, session};

/// No inline script, and nothing from another host. Style attributes are allowed because they
/// carry each disk's place, as custom properties.
const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; \
    style-src 'self'; style-src-attr 'unsafe-inline'; img-src 'self' data:; connect-src 'self'; \
    manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

/// They mean nothing on an asset, and would add a kilobyte to every two.
const FOR_DOCUMENTS: [(&str, &str); 5] = [
    ("content-security-policy", POLICY),
    ("cross-origin-opener-policy", "same-origin"),
    (
        "permissions-policy",
        "camera=(), geolocation=(), microphone=()",
    ),
    ("referrer-policy", "same-origin"),
    ("x-frame-options", "DENY"),
];
const FOR_ALL: (&str, &str) = ("x-content-type-options", "nosniff");
const OVER_HTTPS: (&str, &str) = ("strict-transport-security", "max-age=31536000");

pub async fn guard(State(site): State<Site>, request: Request, next: Next) -> Response {
    // The path is logged, and never the query, the address or the cookie.
    let (method, path) = (request.method().clone(), request.uri().path().to_owned());
    let (is_https, start) = (session::is_https(request.headers()), Instant::now());
    let limit = site.settings.timeout;
    let mut response = timeout(limit, next.run(request)).await.unwrap_or_else(|_| {
        let why = format!(
            "The request took more than {} s, so it was dropped.",
            limit.as_secs()
        );
        Refusal::new(StatusCode::REQUEST_TIMEOUT, "too_slow", why).into_response()
    });
    let is_asset = path.starts_with(assets::FOLDER) && response.status().is_success();
    let headers = FOR_DOCUMENTS
        .into_iter()
        .filter(|_| !is_asset)
        .chain([FOR_ALL]);
    for (name, value) in headers.chain(is_https.then_some(OVER_HTTPS)) {
        (response.headers_mut()).insert(name, HeaderValue::from_static(value));
    }
    let (status, millis) = (response.status().as_u16(), start.elapsed().as_millis());
    tracing::debug!(status, millis, "{method} {path}");
    response
}
