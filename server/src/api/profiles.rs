//! Making, entering, leaving and deleting a profile.

use axum::Json;
use axum::body::Body;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::response::IntoResponse;
use serde::Deserialize;
use serde_json::json;

use super::body::{self, Text};
use crate::Site;
use crate::error::Refusal;
use crate::limits::Client;
use crate::secrets::{Code, Token, profile_id};
use crate::session::{self, Player};

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with a code")]
struct SignIn {
    code: Text,
}

pub async fn create(
    State(site): State<Site>,
    client: Client,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Refusal> {
    site.new_profiles.take(client)?;
    let (profile, code, token) = (profile_id(), Code::new(), Token::new());
    site.store
        .create_profile(&profile, code.hash(), token.hash())
        .await?;
    end_replaced_session(&site, &headers).await;
    let answer = json!({ "code": code.written(), "profile": profile });
    Ok((
        StatusCode::CREATED,
        session::keep(&token, &headers),
        Json(answer),
    ))
}

pub async fn sign_in(
    State(site): State<Site>,
    client: Client,
    headers: HeaderMap,
    body: Body,
) -> Result<impl IntoResponse, Refusal> {
    let wrong = |why: &str| Refusal::new(StatusCode::UNAUTHORIZED, "wrong_code", why);
    site.code_tries.take(client)?;
    let SignIn { code } = body::parse(&site.workers.receive_small(body).await?)?;
    let (code, token) = (
        Code::read(&code.0).map_err(|why| wrong(&why))?,
        Token::new(),
    );
    if !site.store.sign_in(code.hash(), token.hash()).await? {
        return Err(wrong(
            "No profile has that code. Check each letter and digit.",
        ));
    }
    end_replaced_session(&site, &headers).await;
    Ok((StatusCode::NO_CONTENT, session::keep(&token, &headers)))
}

/// The cookie goes even if the store is out of reach.
pub async fn sign_out(State(site): State<Site>, headers: HeaderMap) -> impl IntoResponse {
    let ended = match session::token(&headers) {
        Some(token) => site.store.sign_out(token.hash()).await,
        None => Ok(()),
    };
    let ended = ended
        .map(|()| StatusCode::NO_CONTENT)
        .map_err(Refusal::from);
    (session::forget(&headers), ended)
}

pub async fn new_code(
    State(site): State<Site>,
    player: Player,
) -> Result<impl IntoResponse, Refusal> {
    let code = Code::new();
    if !site
        .store
        .replace_code(&player.profile, code.hash())
        .await?
    {
        return Err(session::signed_out());
    }
    let answer = json!({ "code": code.written(), "profile": player.profile });
    Ok((StatusCode::CREATED, Json(answer)))
}

pub async fn delete(
    State(site): State<Site>,
    player: Player,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Refusal> {
    site.store.delete_profile(&player.profile).await?;
    Ok((StatusCode::NO_CONTENT, session::forget(&headers)))
}

/// A failure is logged by the store, and must not cost the player their new code.
async fn end_replaced_session(site: &Site, headers: &HeaderMap) {
    if let Some(old) = session::token(headers) {
        _ = site.store.sign_out(old.hash()).await;
    }
}
