//! The cookie, and who it says is asking.

use axum::extract::FromRequestParts;
use axum::http::header::{COOKIE, SET_COOKIE};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderName, StatusCode};
use cookie::time::Duration;
use cookie::{Cookie, SameSite};

use crate::Site;
use crate::error::Refusal;
use crate::secrets::Token;

const NAME: &str = "hanoi_session";
/// The longest that browsers keep a cookie. Each fetch of the scores starts it again.
const LIFE: Duration = Duration::days(400);
/// A page names the profile that it means, in case another tab has changed the cookie.
const MEANT_PROFILE: &str = "hanoi-profile";

pub type SetCookie = [(HeaderName, String); 1];

/// Someone who is signed in.
pub struct Player {
    pub profile: String,
    pub token: Token,
}

impl FromRequestParts<Site> for Player {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, site: &Site) -> Result<Self, Refusal> {
        let token = token(&parts.headers).ok_or_else(signed_out)?;
        let profile = site
            .store
            .profile_of(token.hash())
            .await?
            .ok_or_else(signed_out)?;
        match parts.headers.get(MEANT_PROFILE) {
            Some(meant) if meant != &profile => Err(signed_out()),
            _ => Ok(Self { profile, token }),
        }
    }
}

pub fn signed_out() -> Refusal {
    Refusal::new(
        StatusCode::UNAUTHORIZED,
        "signed_out",
        "You are not signed in.",
    )
}

pub fn token(headers: &HeaderMap) -> Option<Token> {
    // Another program's cookie on this host may not be ASCII.
    let lines = headers
        .get_all(COOKIE)
        .iter()
        .map(|line| String::from_utf8_lossy(line.as_bytes()));
    let ours = lines
        .flat_map(Cookie::split_parse)
        .flatten()
        .find(|cookie| cookie.name() == NAME);
    ours.map(|cookie| Token(cookie.value().into()))
}

pub fn keep(token: &Token, request: &HeaderMap) -> SetCookie {
    set(&token.0, LIFE, request)
}

pub fn forget(request: &HeaderMap) -> SetCookie {
    set("", Duration::ZERO, request)
}

/// A false yes harms only whoever sent it, so the headers need no trust.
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

fn set(value: &str, life: Duration, request: &HeaderMap) -> SetCookie {
    let cookie = (Cookie::build((NAME, value)).path("/").max_age(life))
        .http_only(true)
        .same_site(SameSite::Lax)
        .secure(is_https(request));
    [(SET_COOKIE, cookie.to_string())]
}
