//! What a teacher does with a class's keys, its cards and its encrypted names.

use app::ErrorCode;
use app::classes::wire::{KeyChange, NamesJson};
use axum::body::Body;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::{Value, json};

use super::classes::not_numbers;
use super::json::{parse, parse_or_default};
use crate::auth::class::Teacher;
use crate::auth::secrets::Token;
use crate::http::body::{MAX_BYTES, read_large, read_small};
use crate::http::error::ApiError;
use crate::site::Site;
use crate::store::PupilId;

/// Room for a full class whose names are all as long as the page allows.
const MAX_NAMES_BYTES: usize = 192 << 10;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object such as {\"count\": 30}")]
struct NewCards {
    count: usize,
}

pub fn routes() -> Router<Site> {
    Router::new()
        .route("/v1/classes/{code}/key", post(replace_key))
        .route("/v1/classes/{code}/projector", post(add_projector))
        .route("/v1/classes/{code}/cards", post(make_cards))
        .route("/v1/classes/{code}/pupils/{id}/card", post(replace_card))
        .route("/v1/classes/{code}/names", get(names).put(set_names))
}

async fn replace_key(
    State(site): State<Site>,
    Teacher(class): Teacher,
    body: Body,
) -> Result<Json<Value>, ApiError> {
    let KeyChange { key, cards } = parse_or_default(&read_small(body).await?)?;
    let key = Token::chosen(key).map_err(|why| ApiError::bad_parameter("key", why))?;
    if site.store.is_spent(key.hash()).await? {
        return Err(ApiError::bad_parameter(
            "key",
            "That key has been used before.",
        ));
    }
    site.store.replace_key(class.id, key.hash(), cards).await?;
    Ok(Json(json!({ "key": key.0 })))
}

async fn add_projector(
    State(site): State<Site>,
    Teacher(class): Teacher,
) -> Result<Json<Value>, ApiError> {
    let key = Token::new();
    site.store.add_projector(class.id, key.hash()).await?;
    Ok(Json(json!({ "projector": key.0 })))
}

async fn make_cards(
    State(site): State<Site>,
    Teacher(class): Teacher,
    body: Body,
) -> Result<StatusCode, ApiError> {
    let NewCards { count } = parse(&read_small(body).await?)?;
    site.store.make_cards(class.id, count).await??;
    Ok(StatusCode::NO_CONTENT)
}

async fn replace_card(
    State(site): State<Site>,
    Teacher(class): Teacher,
    path: Result<Path<(String, u32)>, PathRejection>,
) -> Result<Json<Value>, ApiError> {
    let (class, Path((_, number))) = (class.id, path.map_err(not_numbers)?);
    let card = site.store.replace_card(PupilId { class, number }).await?;
    let card = card.ok_or(ApiError::new(
        ErrorCode::NotFound,
        "This class has no such pupil.",
    ))?;
    Ok(Json(json!({ "card": card.to_string() })))
}

async fn names(
    State(site): State<Site>,
    Teacher(class): Teacher,
) -> Result<Json<NamesJson>, ApiError> {
    Ok(Json(site.store.names(class.id).await?))
}

async fn set_names(
    State(site): State<Site>,
    Teacher(class): Teacher,
    body: Body,
) -> Result<StatusCode, ApiError> {
    let bytes = read_large(body, MAX_BYTES, &site.request_budget).await?;
    if bytes.len() > MAX_NAMES_BYTES {
        let why = format!("A class’s names take up to {} KiB.", MAX_NAMES_BYTES >> 10);
        return Err(ApiError::new(ErrorCode::TooLarge, why));
    }
    let why = "Another device has changed the names. Read them again, and add 1 to their version.";
    match site.store.set_names(class.id, parse(&bytes)?).await? {
        true => Ok(StatusCode::NO_CONTENT),
        false => Err(ApiError::new(ErrorCode::NamesChanged, why)),
    }
}
