//! Runs slow work off the async threads, a few jobs at a time.

use std::num::NonZero;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;

const MAX_WAIT: Duration = Duration::from_secs(20);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WorkError {
    /// No worker came free in time.
    Busy,
    Panicked,
}

/// A queue for a fixed number of workers.
#[derive(Clone)]
pub struct Workers(Arc<Semaphore>);

/// A worker that has been reserved. Dropping it frees it.
pub struct Worker(OwnedSemaphorePermit);

impl Workers {
    pub fn new(count: usize) -> Self {
        Self(Arc::new(Semaphore::new(count)))
    }

    pub fn one_per_core() -> Self {
        Self::new(std::thread::available_parallelism().map_or(1, NonZero::get))
    }

    pub async fn reserve(&self) -> Result<Worker, WorkError> {
        let permit = timeout(MAX_WAIT, Arc::clone(&self.0).acquire_owned()).await;
        (permit.ok().and_then(Result::ok).map(Worker)).ok_or(WorkError::Busy)
    }

    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, WorkError> {
        self.reserve().await?.run(work).await
    }
}

impl Worker {
    /// The worker stays reserved until the work ends, even if the client leaves.
    pub async fn run<T: Send + 'static>(
        self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, WorkError> {
        let task = tokio::task::spawn_blocking(move || {
            let _permit = self.0;
            work()
        });
        task.await.map_err(|_| WorkError::Panicked)
    }
}
