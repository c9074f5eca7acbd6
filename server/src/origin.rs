//! Where visitors reach the site.

use std::convert::Infallible;

use axum::extract::FromRequestParts;
use axum::http::header::HOST;
use axum::http::request::Parts;
use axum::http::uri::Authority;

use crate::{Site, session};

/// The longest domain name, and a port.
const LONGEST_HOST: usize = 259;

/// As in `https://example.org`: the public URL, or with none set, what the request asked for.
pub struct Origin(pub String);

impl FromRequestParts<Site> for Origin {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, site: &Site) -> Result<Self, Infallible> {
        let asked = || {
            let host = parts.headers.get(HOST).and_then(|host| host.to_str().ok());
            let is_sound =
                |host: &&str| host.len() <= LONGEST_HOST && host.parse::<Authority>().is_ok();
            let secure = if session::is_https(&parts.headers) {
                "s"
            } else {
                ""
            };
            format!(
                "http{secure}://{}",
                host.filter(is_sound).unwrap_or("localhost")
            )
        };
        Ok(Self(site.settings.public_url.clone().unwrap_or_else(asked)))
    }
}
