//! Runs work off the async threads, a few jobs at a time, in a queue for each kind.

use std::num::NonZero;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

use app::urls::Fields;
use hanoi::{Parameters, Puzzle, Solver, SolverCache};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;

const MAX_WAIT: Duration = Duration::from_secs(20);
/// A search of this many positions takes under a millisecond.
const MAX_QUICK_POSITIONS: u32 = 4096;
/// Replaying or writing this much takes less time than handing it to another thread.
const MAX_TRIVIAL_BYTES: usize = 1 << 10;
/// A 15-disk game fits.
const MAX_QUICK_BYTES: usize = 128 << 10;
/// Longer text is slow to check. Most homework is shorter.
pub const MAX_QUICK_TEXT_BYTES: usize = 4 << 10;

/// A job waits only behind its own kind, and the system shares the cores among the kinds.
#[derive(Clone)]
pub struct Queues {
    /// Jobs that are known to take a few milliseconds at most.
    pub quick: Workers,
    /// Long answers and games, whose cost is only their size.
    pub bulk: Workers,
    /// Large uploads to check. Each takes several times its size in memory, so there is one worker.
    pub uploads: Workers,
    /// The searches of classes' tasks. With one worker, pupils who start together share one.
    pub lessons: Workers,
    /// All else, such as searches and huge counts.
    pub slow: Workers,
}

impl Default for Queues {
    fn default() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        Self {
            quick: Workers::new(cores),
            bulk: Workers::new(cores),
            uploads: Workers::new(1),
            lessons: Workers::new(1),
            slow: Workers::new(cores),
        }
    }
}

impl Queues {
    /// For checking a body that is longer than [`MAX_QUICK_TEXT_BYTES`].
    pub fn for_long_text(&self, bytes: usize) -> &Workers {
        match bytes {
            ..=MAX_QUICK_BYTES => &self.slow,
            _ => &self.uploads,
        }
    }

    /// For a job that replays, writes or compresses this much.
    pub fn for_bytes(&self, bytes: usize) -> &Workers {
        match bytes {
            ..=MAX_QUICK_BYTES => &self.quick,
            _ => &self.bulk,
        }
    }

    /// Replays or writes this many bytes of moves.
    pub async fn run_on_moves<T: Send + 'static>(
        &self,
        bytes: usize,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, WorkError> {
        match bytes {
            ..=MAX_TRIVIAL_BYTES => {
                catch_unwind(AssertUnwindSafe(work)).or(Err(WorkError::Panicked))
            }
            _ => self.for_bytes(bytes).run(work).await,
        }
    }

    /// For a job that reads a query or a form, which may hold moves as well as a puzzle.
    pub fn for_fields(&self, fields: &Fields) -> &Workers {
        match fields.names().map(|name| fields.get(name).len()).sum() {
            ..=MAX_QUICK_TEXT_BYTES => self.for_puzzle(fields.puzzle()),
            _ => &self.slow,
        }
    }

    /// For a job that may solve or count the puzzle that `parameters` name.
    pub fn for_puzzle(&self, parameters: Parameters<'_>) -> &Workers {
        let is_quick = |puzzle: Puzzle| {
            // Left blank, the number of disks is whatever a list of moves turns out to need.
            let is_small = is_quick_to_search(&puzzle) && !parameters.disks.trim().is_empty();
            is_small || Solver::by_formula(&puzzle).is_some()
        };
        match parameters.read().map(|reading| is_quick(reading.puzzle)) {
            Ok(true) => &self.quick,
            // A puzzle that cannot be read may still be a count of 100,000 disks.
            Ok(false) | Err(_) => &self.slow,
        }
    }

    /// For judging this many bytes of a pupil's moves by a solver from `cache`.
    pub fn for_review(&self, puzzle: &Puzzle, cache: &SolverCache, bytes: usize) -> &Workers {
        match is_quick_to_search(puzzle) || cache.get(puzzle).is_some() {
            true if bytes <= MAX_QUICK_TEXT_BYTES => &self.quick,
            true => &self.bulk,
            false => &self.lessons,
        }
    }
}

fn is_quick_to_search(puzzle: &Puzzle) -> bool {
    let towers = u32::from(puzzle.rules().tower_count());
    towers.saturating_pow(puzzle.disks().into()) <= MAX_QUICK_POSITIONS
}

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
