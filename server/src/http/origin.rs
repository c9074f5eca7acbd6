//! Where visitors reach the site.

use std::convert::Infallible;
use std::sync::Arc;

use axum::extract::{FromRef, FromRequestParts};
use axum::http::HeaderMap;
use axum::http::header::HOST;
use axum::http::request::Parts;
use axum::http::uri::Authority;

use crate::settings::Settings;

/// The longest domain name, and a port.
const MAX_HOST_BYTES: usize = 259;

/// As in `https://example.org`: the public URL, or with none set, what the request asked for.
pub struct Origin(pub String);

impl<S: Sync> FromRequestParts<S> for Origin
where
    Arc<Settings>: FromRef<S>,
{
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Infallible> {
        let asked = || {
            let host = parts.headers.get(HOST).and_then(|host| host.to_str().ok());
            let is_valid =
                |host: &&str| host.len() <= MAX_HOST_BYTES && host.parse::<Authority>().is_ok();
            let secure = if is_https(&parts.headers) { "s" } else { "" };
            format!(
                "http{secure}://{}",
                host.filter(is_valid).unwrap_or("localhost")
            )
        };
        Ok(Self(
            Arc::<Settings>::from_ref(state)
                .public_url
                .clone()
                .unwrap_or_else(asked),
        ))
    }
}

/// Whether the visitor reached the site over HTTPS. A client that fakes these headers harms only
/// itself, so they are believed from anyone.
pub fn is_https(request: &HeaderMap) -> bool {
    let text = |name: &str| request.get(name).and_then(|text| text.to_str().ok());
    let secure_site = format!("https://{}", text("host").unwrap_or_default());
    let is_from_there = |name| {
        let rest = text(name).and_then(|page| page.strip_prefix(&secure_site));
        rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
    };
    text("x-forwarded-proto").is_some_and(|scheme| scheme.starts_with("https"))
        || ["origin", "referer"].into_iter().any(is_from_there)
}
