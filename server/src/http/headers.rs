//! The security headers.

use app::text::Language;
use axum::extract::Request;
use axum::http::HeaderValue;
use axum::middleware::Next;
use axum::response::Response;

use super::origin::{Origin, is_https};

/// No inline script, and nothing from another host. Style attributes are allowed because they
/// carry each disk's place, as custom properties.
macro_rules! policy {
    () => {
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
         style-src-attr 'unsafe-inline'; img-src 'self' data:; connect-src 'self'; \
         manifest-src 'self'; form-action 'self'; base-uri 'none'"
    };
}

type Headers = &'static [(&'static str, &'static str)];

/// The one page that other sites may frame. It has no link, no cookie and nothing to change.
pub const EMBED: &str = "/embed";
const UNFRAMED: Headers = &[
    (
        "content-security-policy",
        concat!(policy!(), "; frame-ancestors 'none'"),
    ),
    ("x-frame-options", "DENY"),
];
/// A sandboxed frame has no origin of its own, so its requests for our wasm are cross-origin.
const FOR_ASSETS: Headers = &[("access-control-allow-origin", "*")];
/// Assets go without these and the policy, which mean nothing there and take about 500 bytes.
const FOR_DOCUMENTS: Headers = &[
    ("cross-origin-opener-policy", "same-origin"),
    (
        "permissions-policy",
        "camera=(), geolocation=(), microphone=()",
    ),
    ("referrer-policy", "same-origin"),
];
const FOR_ALL: (&str, &str) = ("x-content-type-options", "nosniff");
const OVER_HTTPS: (&str, &str) = ("strict-transport-security", "max-age=31536000");

/// Marks an answer that other sites may frame, though it is not [`EMBED`].
#[derive(Clone)]
pub struct MayBeFramed;

pub async fn security_headers(Origin(origin): Origin, request: Request, next: Next) -> Response {
    let is_https = is_https(request.headers());
    let is_asset = request.uri().path().starts_with("/assets/");
    let is_embed = Language::split(request.uri().path()).1 == EMBED;
    let mut response = next.run(request).await;
    let is_framed = is_embed || response.extensions().get::<MayBeFramed>().is_some();
    let kinds: &[Headers] = match is_asset && response.status().is_success() {
        true => &[FOR_ASSETS],
        false if is_framed => {
            (response.headers_mut()).insert("content-security-policy", framed_policy(&origin));
            &[FOR_DOCUMENTS]
        }
        false => &[UNFRAMED, FOR_DOCUMENTS],
    };
    let headers = kinds.iter().copied().flatten().copied();
    for (name, value) in headers
        .chain([FOR_ALL])
        .chain(is_https.then_some(OVER_HTTPS))
    {
        (response.headers_mut()).insert(name, HeaderValue::from_static(value));
    }
    response
}

/// In a sandboxed frame, WebKit matches nothing to `'self'`, so the site is named beside it.
fn framed_policy(origin: &str) -> HeaderValue {
    let is_plain = origin
        .chars()
        .all(|it| it.is_ascii_alphanumeric() || ".:/-".contains(it));
    let named = is_plain.then(|| policy!().replace("'self'", &format!("'self' {origin}")));
    (named.and_then(|policy| policy.try_into().ok())).unwrap_or(HeaderValue::from_static(policy!()))
}
