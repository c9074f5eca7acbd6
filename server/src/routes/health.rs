//! `/healthz`, for whatever watches the server.

use std::time::Duration;

use axum::Json;
use axum::extract::State;
use axum::http::header::CACHE_CONTROL;
use axum::response::IntoResponse;
use serde_json::json;
use tokio::time::timeout;

use crate::site::Site;
use crate::store::StoreError;

const PROBE_TIMEOUT: Duration = Duration::from_secs(3);

/// Always 200: pages are worth serving even when the store is not.
pub async fn report(State(site): State<Site>) -> impl IntoResponse {
    let probe = timeout(PROBE_TIMEOUT, site.store.probe()).await;
    let answer = match probe.unwrap_or(Err(StoreError::Busy)) {
        Ok(()) => json!({ "status": "ok", "store": "ok" }),
        Err(error) => json!({ "status": "ok", "store": "unavailable", "reason": error.in_brief() }),
    };
    ([(CACHE_CONTROL, "no-store")], Json(answer))
}
