//! The open file, or why it cannot be used.

use std::mem;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use tokio::sync::Mutex;

use super::StoreError;
use super::file::{self, Pools};

/// How long to wait, after failing to open the file, before trying again.
const RETRY_AFTER: Duration = Duration::from_secs(1);

pub(super) struct Database {
    path: PathBuf,
    state: Mutex<State>,
    /// The last write that the disk refused, until a probe has shown that it works again.
    pub write_error: Mutex<Option<(StoreError, Instant)>>,
}

enum State {
    Untried,
    Open(Pools),
    Failed(StoreError, Instant),
    /// It was damaged or removed while open, or the server is stopping.
    Closed(StoreError),
}

impl Database {
    pub fn new(folder: &Path) -> Self {
        Self {
            path: folder.join(file::NAME),
            state: Mutex::new(State::Untried),
            write_error: Mutex::new(None),
        }
    }

    pub async fn close(&self) {
        let closed = State::Closed(StoreError::Busy);
        let before = mem::replace(&mut *self.state.lock().await, closed);
        if let State::Open(pools) = before {
            pools.readers.close().await;
            pools.writer.close().await;
        }
    }

    pub async fn check_undamaged(&self) -> Result<(), StoreError> {
        match &*self.state.lock().await {
            State::Closed(error @ StoreError::Damaged(_)) => Err(error.clone()),
            _ => Ok(()),
        }
    }

    pub async fn pools(&self) -> Result<Pools, StoreError> {
        let mut state = self.state.lock().await;
        // SQLite would go on writing to a file that has been deleted, and nothing would be saved.
        if matches!(&*state, State::Open(pools) if pools.identity != file::identity(&self.path)) {
            tracing::error!("{}: {}", self.path.display(), StoreError::Gone);
            *state = State::Closed(StoreError::Gone);
        }
        let before = match &*state {
            State::Open(pools) => return Ok(pools.clone()),
            State::Closed(error) => return Err(error.clone()),
            State::Failed(error, when) if when.elapsed() < RETRY_AFTER => return Err(error.clone()),
            State::Failed(error, _) => Some(error.clone()),
            State::Untried => None,
        };
        let (opened, path) = (file::open(&self.path).await, self.path.display());
        *state = match &opened {
            Ok(pools) => {
                tracing::info!("scores are kept in {path}");
                State::Open(pools.clone())
            }
            Err(error) => {
                if before.as_ref() != Some(error) {
                    tracing::error!(
                        "profiles and classes are off, because {path} cannot be used: {error}"
                    );
                }
                State::Failed(error.clone(), Instant::now())
            }
        };
        opened
    }

    /// Logs a failure, and stops using a file that is damaged.
    pub async fn log_failure<T>(&self, result: sqlx::Result<T>) -> Result<T, StoreError> {
        let result = result.map_err(StoreError::from);
        if let Err(error) = &result {
            tracing::error!("{}: {error}", self.path.display());
            if matches!(error, StoreError::Damaged(_)) {
                let closed = State::Closed(error.clone());
                // When its last connection closes, SQLite copies the log into the file and deletes
                // it. Only unsafe code could turn that off, so the pools are leaked, not closed.
                mem::forget(mem::replace(&mut *self.state.lock().await, closed));
            }
        }
        result
    }
}
