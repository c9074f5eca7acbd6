//! Making, entering, leaving and deleting a profile.

use app::ErrorCode;
use axum::body::Body;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::response::IntoResponse;
use axum::routing::post;
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::json;

use super::json::{Text, parse};
use crate::auth::secrets::{Code, Token, profile_id};
use crate::auth::session;
use crate::auth::session::Player;
use crate::http::body::read_small;
use crate::http::error::ApiError;
use crate::http::rate_limit::ClientAddress;
use crate::site::Site;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with a code")]
struct SignIn {
    code: Text,
}

pub fn routes() -> Router<Site> {
    Router::new()
        .route("/v1/profile", post(create).delete(delete))
        .route("/v1/profile/code", post(new_code))
        .route("/v1/sign-in", post(sign_in))
        .route("/v1/sign-out", post(sign_out))
        .route("/v1/sign-out-others", post(sign_out_others))
}

async fn create(
    State(site): State<Site>,
    client: ClientAddress,
    headers: HeaderMap,
) -> Result<impl IntoResponse, ApiError> {
    site.profile_limit.take(client)?;
    let (profile, code, token) = (profile_id(), Code::new(), Token::new());
    site.store
        .create_profile(&profile, code.hash(), token.hash())
        .await?;
    end_replaced_session(&site, &headers).await;
    let answer = json!({ "code": code.written(), "profile": profile });
    Ok((
        StatusCode::CREATED,
        session::set_cookie(&token, &headers),
        Json(answer),
    ))
}

async fn sign_in(
    State(site): State<Site>,
    client: ClientAddress,
    headers: HeaderMap,
    body: Body,
) -> Result<impl IntoResponse, ApiError> {
    let wrong = |why: &str| ApiError::new(ErrorCode::WrongCode, why);
    site.sign_in_limit.take(client)?;
    let SignIn { code } = parse(&read_small(body).await?)?;
    let (code, token) = (
        Code::read(&code.0).map_err(|why| wrong(&why))?,
        Token::new(),
    );
    let profile = (site.store.sign_in(code.hash(), token.hash()).await?)
        .ok_or_else(|| wrong("No profile has that code. Check each letter and digit."))?;
    end_replaced_session(&site, &headers).await;
    Ok((
        StatusCode::NO_CONTENT,
        session::set_cookie(&token, &headers),
        [(session::PROFILE_HEADER, profile)],
    ))
}

/// The cookie goes even if the store is out of reach.
async fn sign_out(State(site): State<Site>, headers: HeaderMap) -> impl IntoResponse {
    let ended = match session::token(&headers) {
        Some(token) => site.store.sign_out(token.hash()).await,
        None => Ok(()),
    };
    let ended = ended
        .map(|()| StatusCode::NO_CONTENT)
        .map_err(ApiError::from);
    (session::clear_cookie(&headers), ended)
}

async fn sign_out_others(
    State(site): State<Site>,
    Player { profile, token }: Player,
) -> Result<StatusCode, ApiError> {
    site.store.sign_out_others(&profile, token.hash()).await?;
    Ok(StatusCode::NO_CONTENT)
}

async fn new_code(State(site): State<Site>, player: Player) -> Result<impl IntoResponse, ApiError> {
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

async fn delete(
    State(site): State<Site>,
    player: Player,
    headers: HeaderMap,
) -> Result<impl IntoResponse, ApiError> {
    site.store.delete_profile(&player.profile).await?;
    Ok((StatusCode::NO_CONTENT, session::clear_cookie(&headers)))
}

/// A failure is logged by the store, and must not cost the player their new code.
async fn end_replaced_session(site: &Site, headers: &HeaderMap) {
    if let Some(old) = session::token(headers) {
        _ = site.store.sign_out(old.hash()).await;
    }
}
