//! Reading request bodies, within limits.

use axum::body::{Body, Bytes, HttpBody, to_bytes};
use axum::http::StatusCode;
use futures_util::StreamExt;

use super::error::ApiError;
use crate::workers::{Worker, Workers};

const MAX_BYTES: usize = 8 << 20;
/// Only a body larger than this queues to be read, so a class's homework never does.
const MAX_SMALL_BYTES: usize = 64 << 10;
const MAX_LARGE_BODIES: usize = 2;

/// Large bodies have workers of their own. That bounds the memory they take, and small jobs never
/// wait behind them.
#[derive(Clone)]
pub struct BodyReader {
    small: Workers,
    large: Workers,
}

impl BodyReader {
    /// `workers` handle the small bodies.
    pub fn new(workers: Workers) -> Self {
        Self {
            small: workers,
            large: Workers::new(MAX_LARGE_BODIES),
        }
    }

    /// The whole body, and the worker to process it with.
    pub async fn read(&self, body: Body) -> Result<(Bytes, Worker), ApiError> {
        if body.size_hint().lower() > MAX_BYTES as u64 {
            return Err(too_large());
        }
        let (mut chunks, mut bytes, mut worker) = (body.into_data_stream(), Vec::new(), None);
        while let Some(chunk) = chunks.next().await {
            let cut_short = |_| ApiError::bad_request("bad_body", "The request was cut short.");
            bytes.extend_from_slice(&chunk.map_err(cut_short)?);
            if bytes.len() > MAX_BYTES {
                return Err(too_large());
            } else if bytes.len() > MAX_SMALL_BYTES && worker.is_none() {
                worker = Some(self.large.reserve().await?);
            }
        }
        let worker = match worker {
            Some(worker) => worker,
            None => self.small.reserve().await?,
        };
        Ok((bytes.into(), worker))
    }
}

/// For a body that has no reason to be large.
pub async fn read_small(body: Body) -> Result<Bytes, ApiError> {
    to_bytes(body, MAX_SMALL_BYTES).await.map_err(|_| {
        let why = format!(
            "The body was cut short, or is over {} KiB.",
            MAX_SMALL_BYTES >> 10
        );
        ApiError::bad_request("bad_body", why)
    })
}

fn too_large() -> ApiError {
    let why = format!(
        "The site takes up to {} MiB at a time. For more, run “hanoi check” in a terminal.",
        MAX_BYTES >> 20
    );
    ApiError::new(StatusCode::PAYLOAD_TOO_LARGE, "too_large", why)
}
