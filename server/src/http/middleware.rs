//! A deadline for each request, and its line in the log.

use std::pin::pin;
use std::time::{Duration, Instant};

use app::pages::Failure;
use axum::body::{Body, Bytes};
use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::Response;
use http_body_util::BodyExt;
use tokio::sync::watch;
use tokio::time::sleep;

use super::budget::STEP_BYTES;
use super::error::ApiError;

/// Refuses a request whose answer has not begun within `limit`. The time starts again with each
/// step of the body. tower-http's timeouts would cut a slow upload, or never end one that drips.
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
    let (mut answer, seconds) = (pin!(next.run(request)), limit.as_secs());
    loop {
        tokio::select! {
            biased;
            response = &mut answer => return Ok(response),
            Ok(()) = progress.changed() => {}
            () = sleep(limit) => return Err(Failure::TooSlow { seconds }.into()),
        }
    }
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
