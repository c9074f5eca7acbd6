//! Compressing answers, and bounding the memory that unread ones take.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::{Body, Bytes, HttpBody};
use axum::extract::State;
use axum::http::header::{CONTENT_LENGTH, ETAG};
use axum::middleware::map_response_with_state;
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};
use tokio::runtime::Handle;
use tokio::sync::mpsc;
use tower_http::compression::predicate::SizeAbove;
use tower_http::compression::{CompressionBody, CompressionLayer};

use super::budget::{Budget, Lease, MAX_SMALL_BYTES, STEP_BYTES};
use super::error::ApiError;
use crate::workers::Workers;

/// What a download holds at a time: a compressor, a piece, and hyper's buffer.
const DOWNLOAD_BYTES: usize = 512 << 10;
/// A smaller answer fits one packet as it is.
const MIN_COMPRESSED_BYTES: u64 = 1024;
/// tower-http compresses into pieces of 4 KiB, so this many make a step.
const PIECES_PER_JOB: usize = 4;

/// Adds gzip to `routes`. Their large answers count against `budget`, and are read by `workers`,
/// so a body must not wait for anything but the processor.
pub fn layer<S: Clone + Send + Sync + 'static>(
    routes: Router<S>,
    budget: &Budget,
    workers: &Workers,
) -> Router<S> {
    routes.layer((
        map_response_with_state(workers.clone(), send_leased),
        CompressionLayer::new().compress_when(SizeAbove::new(MIN_COMPRESSED_BYTES)),
        map_response_with_state(budget.clone(), lease_if_large),
    ))
}

/// An answer with an ETag is cached and shared by all, so it takes no memory of its own.
async fn lease_if_large(State(budget): State<Budget>, mut response: Response) -> Response {
    let size = response.body().size_hint().exact();
    let size = size.map_or(DOWNLOAD_BYTES, |size| size as usize);
    if size <= MAX_SMALL_BYTES || response.headers().contains_key(ETAG) {
        return response;
    }
    // The answer is in memory already, so it cannot wait for room.
    match budget.lease(size, Duration::ZERO).await {
        Ok(lease) => {
            response.extensions_mut().insert(Arc::new(lease));
            response
        }
        Err(busy) => {
            let mut refusal = ApiError::from(busy).into_response();
            // The refusal needs the answer's CORS and cache headers too.
            for (name, value) in response.headers() {
                if !name.as_str().starts_with("content-") {
                    refusal.headers_mut().append(name, value.clone());
                }
            }
            refusal
        }
    }
}

/// Hands a large body to a task of its own. hyper would compress it on an async thread, which
/// stalls every page, and would keep it for as long as a client does not read.
async fn send_leased(
    State(workers): State<Workers>,
    response: Response<CompressionBody<Body>>,
) -> Response {
    let (mut head, body) = response.map(Body::new).into_parts();
    let Some(lease) = head.extensions.remove::<Arc<Lease>>() else {
        return Response::from_parts(head, body);
    };
    if let Some(size) = body.size_hint().exact() {
        head.headers.insert(CONTENT_LENGTH, size.into());
    }
    let (sender, mut steps) = mpsc::channel(1);
    let task = tokio::spawn(feed(body, sender, lease, workers));
    // An error breaks the connection, so that half a file does not pass for a whole one.
    let end = stream::once(task).filter_map(async |outcome| match outcome {
        Ok(Some(())) => None,
        _ => Some(Err(io::Error::other("the answer was given up"))),
    });
    let steps = stream::poll_fn(move |context| steps.poll_recv(context));
    Response::from_parts(head, Body::from_stream(steps.map(Ok).chain(end)))
}

/// None if the client left or lost its lease, or no worker came free.
async fn feed(
    body: Body,
    client: mpsc::Sender<Bytes>,
    lease: Arc<Lease>,
    workers: Workers,
) -> Option<()> {
    let mut body = body.into_data_stream().ready_chunks(PIECES_PER_JOB);
    loop {
        let job = workers.run(move || (Handle::current().block_on(body.next()), body));
        let (Some(pieces), rest) = job.await.ok()? else {
            return Some(());
        };
        body = rest;
        for piece in pieces {
            for step in piece.ok()?.chunks(STEP_BYTES) {
                // A slice would keep the whole piece in memory after the lease has ended.
                let sent = client.send(Bytes::copy_from_slice(step));
                lease.unless_stalled(sent).await?.ok()?;
            }
        }
    }
}
