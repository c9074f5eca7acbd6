//! A deadline for each request, and its line in the log.

use std::time::{Duration, Instant};

use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::middleware::Next;
use axum::response::Response;
use tokio::time::timeout;

use super::error::ApiError;

pub async fn deadline(
    State(limit): State<Duration>,
    request: Request,
    next: Next,
) -> Result<Response, ApiError> {
    timeout(limit, next.run(request)).await.map_err(|_| {
        let why = format!(
            "The request took more than {} s, so it was dropped.",
            limit.as_secs()
        );
        ApiError::new(StatusCode::REQUEST_TIMEOUT, "too_slow", why)
    })
}

/// The path is logged, and never the query, the client's address or the cookie.
pub async fn log(request: Request, next: Next) -> Response {
    let (method, uri, start) = (
        request.method().clone(),
        request.uri().clone(),
        Instant::now(),
    );
    let response = next.run(request).await;
    let (status, millis) = (response.status().as_u16(), start.elapsed().as_millis());
    tracing::debug!(status, millis, "{method} {}", uri.path());
    response
}
