//! Heavy work and large bodies: off the async threads, and a few at a time.

use std::num::NonZero;
use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, Bytes, HttpBody, to_bytes};
use axum::http::StatusCode;
use futures_util::StreamExt;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;

use crate::error::Refusal;

const MOST_BYTES: usize = 8 << 20;
/// A body takes a turn only once it is larger than this, so a class's homework never queues.
const SMALL_BYTES: usize = 64 << 10;
const LARGE_AT_ONCE: usize = 2;
const LONGEST_WAIT: Duration = Duration::from_secs(20);

#[derive(Clone)]
pub struct Workers {
    cores: Arc<Semaphore>,
    large_bodies: Arc<Semaphore>,
}

/// A whole request body. A large one keeps its turn until this is dropped.
pub struct Received {
    pub bytes: Bytes,
    turn: Option<OwnedSemaphorePermit>,
}

impl Default for Workers {
    fn default() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        Self {
            cores: Arc::new(Semaphore::new(cores)),
            large_bodies: Arc::new(Semaphore::new(LARGE_AT_ONCE)),
        }
    }
}

impl Workers {
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        off_thread(wait_for(&self.cores).await?, work).await
    }

    /// Work on a large body runs under the body's own turn, so small jobs never wait behind it.
    pub async fn run_on<T: Send + 'static>(
        &self,
        body: Received,
        work: impl FnOnce(Bytes) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let Received { bytes, turn } = body;
        match turn {
            Some(turn) => off_thread(turn, move || work(bytes)).await,
            None => self.run(move || work(bytes)).await,
        }
    }

    /// For a body that has no reason to be large.
    pub async fn receive_small(&self, body: Body) -> Result<Bytes, Refusal> {
        to_bytes(body, SMALL_BYTES).await.map_err(|_| {
            let why = format!(
                "The body was cut short, or is over {} KiB.",
                SMALL_BYTES >> 10
            );
            Refusal::bad_request("bad_body", why)
        })
    }

    pub async fn receive(&self, body: Body) -> Result<Received, Refusal> {
        if body.size_hint().lower() > MOST_BYTES as u64 {
            return Err(too_large());
        }
        let (mut pieces, mut bytes, mut turn) = (body.into_data_stream(), Vec::new(), None);
        while let Some(piece) = pieces.next().await {
            let cut_short = |_| Refusal::bad_request("bad_body", "The request was cut short.");
            bytes.extend_from_slice(&piece.map_err(cut_short)?);
            if bytes.len() > MOST_BYTES {
                return Err(too_large());
            } else if bytes.len() > SMALL_BYTES && turn.is_none() {
                turn = Some(wait_for(&self.large_bodies).await?);
            }
        }
        let bytes = bytes.into();
        Ok(Received { bytes, turn })
    }
}

async fn wait_for(turns: &Arc<Semaphore>) -> Result<OwnedSemaphorePermit, Refusal> {
    let turn = timeout(LONGEST_WAIT, Arc::clone(turns).acquire_owned()).await;
    turn.ok().and_then(Result::ok).ok_or_else(|| {
        let why = "The site is busy just now. Try again in a moment.";
        Refusal::new(StatusCode::SERVICE_UNAVAILABLE, "busy", why).retry_after(5)
    })
}

/// The turn lasts as long as the work does, even if the client leaves.
async fn off_thread<T: Send + 'static>(
    turn: OwnedSemaphorePermit,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Refusal> {
    let task = tokio::task::spawn_blocking(move || {
        let _turn = turn;
        work()
    });
    task.await.map_err(|_| {
        let why = "Something went wrong on our side.";
        Refusal::new(StatusCode::INTERNAL_SERVER_ERROR, "internal", why)
    })
}

fn too_large() -> Refusal {
    let why = format!(
        "The site takes up to {} MiB at a time. For more, run “hanoi check” in a terminal.",
        MOST_BYTES >> 20
    );
    Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, "too_large", why)
}
