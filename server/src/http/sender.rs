//! Sending answers: compressed off the async threads, and within a budget while they are unread.

use std::io;
use std::time::Duration;

use axum::body::{Body, Bytes, HttpBody, to_bytes};
use axum::extract::{Request, State};
use axum::http::header::{CONTENT_ENCODING, CONTENT_LENGTH, ETAG, VARY};
use axum::http::{HeaderMap, HeaderValue};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use futures_util::{Stream, StreamExt, stream};
use tokio::sync::mpsc;

use super::budget::{Budget, Lease, MAX_SMALL_BYTES, STEP_BYTES};
use super::encoding::{accepts, gzip, gzip_pieces};
use super::error::ApiError;
use crate::workers::{Queues, WorkError};

/// All the large answers that clients have yet to read.
const BUDGET_BYTES: usize = 32 << 20;
/// What an answer that is made as it is sent holds: a compressor, a piece, and hyper's buffer.
const STREAM_BYTES: usize = 512 << 10;
/// A smaller answer fits one packet as it is.
const MIN_COMPRESSED_BYTES: usize = 1024;

type Pieces = Box<dyn Iterator<Item = Vec<u8>> + Send>;

#[derive(Clone)]
pub struct Sender {
    budget: Budget,
    queues: Queues,
}

/// Middleware for answers that are whole in memory. A stream passes untouched, so that nothing
/// holds its pieces back. So does a cached body, which is compressed already and shared by all.
pub async fn send(State(sender): State<Sender>, request: Request, next: Next) -> Response {
    let takes_gzip = accepts(request.headers(), "gzip");
    let response = next.run(request).await;
    let size = response.body().size_hint().exact().unwrap_or(0);
    if size < MIN_COMPRESSED_BYTES as u64 || response.headers().contains_key(ETAG) {
        return response;
    }
    let (mut head, body) = response.into_parts();
    head.headers.remove(CONTENT_LENGTH);
    match sender.whole(body, takes_gzip, &mut head.headers).await {
        Ok(body) => Response::from_parts(head, body),
        Err(error) => {
            let mut refusal = ApiError::from(error).into_response();
            // Such as the ones that let another origin read it.
            let is_kept = |name: &str| !name.starts_with("content-");
            for (name, value) in head.headers.iter().filter(|(n, _)| is_kept(n.as_str())) {
                refusal.headers_mut().append(name, value.clone());
            }
            refusal
        }
    }
}

impl Sender {
    pub fn new(queues: Queues) -> Self {
        let budget = Budget::new(BUDGET_BYTES);
        Self { budget, queues }
    }

    /// An answer whose pieces are each made, and compressed, only as the client is ready for them.
    pub async fn stream(
        &self,
        request: &HeaderMap,
        pieces: impl Iterator<Item = Vec<u8>> + Send + 'static,
    ) -> Result<Response, WorkError> {
        let lease = self.budget.lease(STREAM_BYTES, Duration::ZERO).await?;
        let takes_gzip = accepts(request, "gzip");
        let pieces: Pieces = match takes_gzip {
            true => Box::new(gzip_pieces(pieces)),
            false => Box::new(pieces),
        };
        let workers = self.queues.bulk.clone();
        let made = stream::try_unfold((pieces, workers), async |(mut pieces, workers)| {
            let (piece, pieces) = workers.run(move || (pieces.next(), pieces)).await?;
            Ok(piece.map(|piece| (piece.into(), (pieces, workers))))
        });
        let mut response = Response::new(leased(made, lease));
        label(response.headers_mut(), takes_gzip);
        Ok(response)
    }

    async fn whole(
        &self,
        body: Body,
        takes_gzip: bool,
        headers: &mut HeaderMap,
    ) -> Result<Body, WorkError> {
        let bytes = to_bytes(body, usize::MAX).await;
        let mut bytes = bytes.expect("a body of a known size is already in memory");
        // It is made already, so waiting for room would take the very memory that is short.
        let lease = match bytes.len() {
            ..=MAX_SMALL_BYTES => None,
            size => Some(self.budget.lease(size, Duration::ZERO).await?),
        };
        if takes_gzip {
            let workers = self.queues.for_bytes(bytes.len());
            bytes = workers.run(move || gzip(&bytes)).await?.into();
        }
        label(headers, takes_gzip);
        headers.insert(CONTENT_LENGTH, bytes.len().into());
        Ok(match lease {
            Some(lease) => leased(stream::iter([Ok(bytes)]), lease),
            None => bytes.into(),
        })
    }
}

fn label(headers: &mut HeaderMap, is_gzip: bool) {
    headers.append(VARY, HeaderValue::from_static("accept-encoding"));
    if is_gzip {
        headers.insert(CONTENT_ENCODING, HeaderValue::from_static("gzip"));
    }
}

/// hyper does not poll the body of a client that has stopped reading, so a task of its own holds
/// `pieces`, and can let go of them when the lease ends.
fn leased(
    pieces: impl Stream<Item = Result<Bytes, WorkError>> + Send + 'static,
    lease: Lease,
) -> Body {
    let (steps, mut receiver) = mpsc::channel(1);
    let feeder = tokio::spawn(async move {
        let mut pieces = std::pin::pin!(pieces);
        while let Some(piece) = pieces.next().await {
            for step in piece.ok()?.chunks(STEP_BYTES) {
                // A slice would keep the whole piece in memory.
                let sent = steps.send(Bytes::copy_from_slice(step));
                lease.unless_stalled(sent).await?.ok()?;
            }
        }
        Some(())
    });
    // An error breaks the connection, so that half a file does not pass for a whole one.
    let end = stream::once(feeder).filter_map(async |outcome| match outcome {
        Ok(Some(())) => None,
        _ => Some(Err(io::Error::other("the answer was given up"))),
    });
    let steps = stream::poll_fn(move |context| receiver.poll_recv(context));
    Body::from_stream(steps.map(Ok).chain(end))
}
