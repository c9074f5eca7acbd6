//! The JSON API. `docs/api.md` describes it.

mod body;
mod puzzles;

use axum::Router;
use axum::http::StatusCode;
use axum::routing::{get, post};
use tower_http::cors::CorsLayer;

use crate::error::Refusal;
use crate::workers::Workers;

pub fn routes() -> Router<Workers> {
    Router::new()
        .route("/v1/count", get(puzzles::count))
        .route("/v1/solve", get(puzzles::solve))
        .route("/v1/check", post(puzzles::check))
        .method_not_allowed_fallback(wrong_method)
        .fallback(missing)
        .layer(CorsLayer::permissive())
}

async fn missing() -> Refusal {
    let why = "There is no such route. Try /api/v1/count, /api/v1/solve or /api/v1/check.";
    Refusal::new(StatusCode::NOT_FOUND, "not_found", why)
}

async fn wrong_method() -> Refusal {
    let why = "This route takes another method. The Allow header names it.";
    Refusal::new(StatusCode::METHOD_NOT_ALLOWED, "wrong_method", why)
}
