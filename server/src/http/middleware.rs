//! A deadline for each request, and its line in the log.

use std::pin::pin;
use std::time::{Duration, Instant};

use app::pages::Failure;
use axum::body::{Body, Bytes};
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::middleware::Next;
use axum::response::Response;
use http_body_util::BodyExt;
use tokio::sync::watch;
use tokio::time::timeout;

use super::budget::STEP_BYTES;
use super::error::ApiError;

/// It starts again with each step of the body, so a slow line can finish a long upload. It ends
/// with the answer's headers, so it does not cut a stream.
pub async fn deadline(
    State(limit): State<Duration>,
    request: Request,
    next: Next,
) -> Result<Response, ApiError> {
    let (steps, mut progress) = watch::channel(());
    let mut unreported = 0;
    let request = request.map(|body| {
        Body::new(body.inspect_frame(move |frame| {
            unreported += frame.data_ref().map_or(0, Bytes::len);
            if unreported >= STEP_BYTES {
                unreported = 0;
                steps.send_replace(());
            }
        }))
    });
    let mut answer = pin!(next.run(request));
    loop {
        let step = async {
            tokio::select! {
                response = &mut answer => Some(response),
                Ok(()) = progress.changed() => None,
            }
        };
        if let Some(response) = timeout(limit, step).await.map_err(|_| too_slow(limit))? {
            return Ok(response);
        }
    }
}

fn too_slow(limit: Duration) -> ApiError {
    let seconds = limit.as_secs();
    let why = Failure::TooSlow { seconds };
    ApiError::of(StatusCode::REQUEST_TIMEOUT, "too_slow", why)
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
