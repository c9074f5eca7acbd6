//! A bound on the memory that large bodies take. When it is reached, stalled clients are dropped.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore, watch};
use tokio::time::{Instant, sleep};

use crate::workers::WorkError;

/// Requests have one budget of this size, and answers another.
pub const BUDGET_BYTES: usize = 32 << 20;
/// A connection can buffer this much anyway, so a body no larger needs no lease. A 15-disk game
/// fits.
pub const MAX_SMALL_BYTES: usize = 128 << 10;
/// Progress is counted in steps of this size, so a byte now and then does not pass for it.
pub const STEP_BYTES: usize = 16 << 10;
/// A client whose step takes longer than this has stalled.
const MAX_STEP_TIME: Duration = Duration::from_secs(2);
const RETRY_EVERY: Duration = Duration::from_millis(50);

#[derive(Clone)]
pub struct Budget {
    bytes: Arc<Semaphore>,
    /// Tells the leases that have stalled, and only those, that their room is wanted.
    shortage: watch::Sender<()>,
}

/// A part of a budget. Dropping it gives it back.
pub struct Lease {
    _bytes: OwnedSemaphorePermit,
    shortage: watch::Sender<()>,
}

impl Budget {
    pub fn new(bytes: usize) -> Self {
        Self {
            bytes: Arc::new(Semaphore::new(bytes)),
            shortage: watch::Sender::new(()),
        }
    }

    /// If there is no room, it ends the stalled leases, and waits up to `patience` for the others.
    pub async fn lease(&self, bytes: usize, patience: Duration) -> Result<Lease, WorkError> {
        let bytes = u32::try_from(bytes).unwrap_or(u32::MAX);
        let end = Instant::now() + patience;
        // In the semaphore's own queue, a request that fits would wait behind one that does not.
        loop {
            if let Ok(permit) = Arc::clone(&self.bytes).try_acquire_many_owned(bytes) {
                return Ok(Lease {
                    _bytes: permit,
                    shortage: self.shortage.clone(),
                });
            }
            let was_any_stalled = self.shortage.send(()).is_ok();
            if !was_any_stalled && Instant::now() >= end {
                return Err(WorkError::Busy);
            }
            sleep(RETRY_EVERY).await;
        }
    }
}

impl Lease {
    /// Waits for the client to take one `step`. None if it stalls and the room is wanted: the
    /// caller must then drop the lease, and what it was for.
    pub async fn unless_stalled<T>(&self, step: impl Future<Output = T>) -> Option<T> {
        let is_wanted = async {
            sleep(MAX_STEP_TIME).await;
            self.shortage.subscribe().changed().await
        };
        tokio::select! {
            biased;
            value = step => Some(value),
            _ = is_wanted => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Holds `bytes` for a client that takes ten steps, and says whether it was let finish.
    async fn client(budget: &Budget, bytes: usize, step: Duration) -> impl Future<Output = bool> {
        let lease = budget.lease(bytes, Duration::ZERO).await.unwrap();
        let steps = tokio::spawn(async move {
            for _ in 0..10 {
                lease.unless_stalled(sleep(step)).await?;
            }
            Some(())
        });
        async { steps.await.unwrap().is_some() }
    }

    #[tokio::test(start_paused = true)]
    async fn only_a_stalled_client_gives_way_and_only_to_a_need() {
        let budget = Budget::new(10);
        let alone = client(&budget, 10, MAX_STEP_TIME * 2).await;
        assert!(alone.await);

        let steady = client(&budget, 5, MAX_STEP_TIME / 2).await;
        let stalled = client(&budget, 5, MAX_STEP_TIME * 2).await;
        assert!(budget.lease(1, Duration::ZERO).await.is_err());
        assert!(budget.lease(5, MAX_STEP_TIME * 2).await.is_ok());
        assert_eq!((steady.await, stalled.await), (true, false));
    }
}
