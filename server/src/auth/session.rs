//! The cookie, and who it says is asking.

use app::ErrorCode;
use axum::extract::{FromRef, FromRequestParts};
use axum::http::header::{COOKIE, SET_COOKIE};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderName};
use axum::response::{IntoResponse, Response};
use cookie::time::Duration;
use cookie::{Cookie, SameSite};

use super::secrets::Token;
use crate::http::error::ApiError;
use crate::http::origin::is_https;
use crate::store::{Store, TokenStatus};

const NAME: &str = "hanoi_session";
/// The longest that browsers allow. Each fetch of the scores renews the cookie.
const MAX_AGE: Duration = Duration::days(400);
/// A request can name the profile that it is for, in case another tab has changed the cookie.
/// The answer to a sign-in names it too.
pub const PROFILE_HEADER: &str = "hanoi-profile";
/// On a 401, it tells the browser to clear its copy of the profile.
const REVOKED_HEADER: &str = "hanoi-revoked";

pub type SetCookie = [(HeaderName, String); 1];

/// Someone who is signed in.
pub struct Player {
    pub profile: String,
    pub token: Token,
}

impl<S: Sync> FromRequestParts<S> for Player
where
    Store: FromRef<S>,
{
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Response> {
        let Some(token) = token(&parts.headers) else {
            return Err(signed_out().into_response());
        };
        let meant = parts.headers.get(PROFILE_HEADER);
        let status = Store::from_ref(state).token_status(token.hash()).await;
        Err(match status {
            Ok(TokenStatus::SignedIn(profile)) if meant.is_none_or(|meant| meant == &profile) => {
                return Ok(Self { profile, token });
            }
            Ok(TokenStatus::SignedIn(_) | TokenStatus::Unknown) => signed_out().into_response(),
            Ok(TokenStatus::Revoked) => ([(REVOKED_HEADER, "true")], signed_out()).into_response(),
            Err(error) => ApiError::from(error).into_response(),
        })
    }
}

pub fn signed_out() -> ApiError {
    ApiError::new(ErrorCode::SignedOut, "You are not signed in.")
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

pub fn set_cookie(token: &Token, request: &HeaderMap) -> SetCookie {
    cookie_header(&token.0, MAX_AGE, request)
}

pub fn clear_cookie(request: &HeaderMap) -> SetCookie {
    cookie_header("", Duration::ZERO, request)
}

fn cookie_header(value: &str, max_age: Duration, request: &HeaderMap) -> SetCookie {
    let cookie = (Cookie::build((NAME, value)).path("/").max_age(max_age))
        .http_only(true)
        .same_site(SameSite::Lax)
        .secure(is_https(request));
    [(SET_COOKIE, cookie.to_string())]
}
