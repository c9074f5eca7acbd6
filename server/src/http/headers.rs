//! The security headers.

use axum::extract::Request;
use axum::http::HeaderValue;
use axum::middleware::Next;
use axum::response::Response;

use super::origin::is_https;

/// No inline script, and nothing from another host. Style attributes are allowed because they
/// carry each disk's place, as custom properties.
const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; \
    style-src 'self'; style-src-attr 'unsafe-inline'; img-src 'self' data:; connect-src 'self'; \
    manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

/// Assets go without these, which mean nothing there and take about 500 bytes.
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

pub async fn security_headers(request: Request, next: Next) -> Response {
    let is_https = is_https(request.headers());
    let is_asset = request.uri().path().starts_with("/assets/");
    let mut response = next.run(request).await;
    let is_document = !(is_asset && response.status().is_success());
    let headers = FOR_DOCUMENTS.into_iter().filter(|_| is_document);
    for (name, value) in headers
        .chain([FOR_ALL])
        .chain(is_https.then_some(OVER_HTTPS))
    {
        (response.headers_mut()).insert(name, HeaderValue::from_static(value));
    }
    response
}
