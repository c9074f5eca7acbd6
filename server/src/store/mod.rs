//! Profiles and their bests, in one SQLite file. The site runs on when it is out of reach.

mod bests;
mod copies;
mod error;
mod file;
mod folder;
mod profiles;

use std::mem;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use sqlx::SqliteConnection;
use tokio::sync::Mutex;

pub use bests::{Best, MAX_BESTS, MAX_PROFILE_MOVES, Offer};
pub use copies::{CopyError, backup, restore};
pub use error::StoreError;
use file::Pools;
pub use folder::{DataFolder, FolderError};
pub use profiles::{SecretHash, Session};

/// How long to wait, after failing to open the file, before trying again.
const RETRY_AFTER: Duration = Duration::from_secs(1);
/// A nearly full disk can pass a probe and still fail a score, so a failed write is reported this
/// long.
const WRITE_ERROR_LIFETIME: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub struct Store(Arc<Shared>);

struct Shared {
    path: PathBuf,
    state: Mutex<State>,
    /// The last write that the disk refused, until a probe has shown that it works again.
    write_error: Mutex<Option<(StoreError, Instant)>>,
}

enum State {
    Untried,
    Open(Pools),
    Failed(StoreError, Instant),
    /// It was damaged or removed while open, or the server is stopping.
    Closed(StoreError),
}

impl Store {
    /// The file is opened, and made if need be, on first use.
    pub fn new(folder: &Path) -> Self {
        Self(Arc::new(Shared {
            path: folder.join(file::NAME),
            state: Mutex::new(State::Untried),
            write_error: Mutex::new(None),
        }))
    }

    /// Whether a score could be saved now.
    pub async fn probe(&self) -> Result<(), StoreError> {
        let write_error = self.0.write_error.lock().await.clone();
        let must_write = match write_error {
            Some((error, when)) if when.elapsed() < WRITE_ERROR_LIFETIME => return Err(error),
            older => older.is_some(),
        };
        self.write(async move |db| {
            if must_write {
                sqlx::raw_sql("PRAGMA user_version = 0").execute(db).await?;
            }
            Ok(())
        })
        .await?;
        self.0
            .write_error
            .lock()
            .await
            .take_if(|(_, when)| when.elapsed() >= WRITE_ERROR_LIFETIME);
        Ok(())
    }

    /// Folds the write-ahead log into the file.
    pub async fn close(&self) {
        let closed = State::Closed(StoreError::Busy);
        let before = mem::replace(&mut *self.0.state.lock().await, closed);
        if let State::Open(pools) = before {
            pools.readers.close().await;
            pools.writer.close().await;
        }
    }

    async fn read<T>(
        &self,
        work: impl AsyncFnOnce(&mut SqliteConnection) -> sqlx::Result<T>,
    ) -> Result<T, StoreError> {
        let pools = self.pools().await?;
        let result = async { work(&mut *pools.readers.acquire().await?).await };
        self.noted(result.await).await
    }

    /// Does `work` as one transaction, and succeeds only once that is on the disk.
    async fn write<T>(
        &self,
        work: impl AsyncFnOnce(&mut SqliteConnection) -> sqlx::Result<T>,
    ) -> Result<T, StoreError> {
        let pools = self.pools().await?;
        let result = async {
            let begun = pools.writer.begin_with("BEGIN IMMEDIATE").await;
            let mut transaction = self.noted(begun).await?;
            let value = self.noted(work(&mut transaction).await).await?;
            // Damage may have been found while this write was queued.
            if let State::Closed(error @ StoreError::Damaged(_)) = &*self.0.state.lock().await {
                return Err(error.clone());
            }
            self.noted(transaction.commit().await).await.map(|()| value)
        };
        let result = result.await;
        if let Err(error @ (StoreError::Full | StoreError::Unusable(_))) = &result {
            *self.0.write_error.lock().await = Some((error.clone(), Instant::now()));
        }
        result
    }

    async fn pools(&self) -> Result<Pools, StoreError> {
        let mut state = self.0.state.lock().await;
        // SQLite would go on writing to a file that has been deleted, and nothing would be saved.
        if matches!(&*state, State::Open(pools) if pools.identity != file::identity(&self.0.path)) {
            tracing::error!("{}: {}", self.0.path.display(), StoreError::Gone);
            *state = State::Closed(StoreError::Gone);
        }
        let before = match &*state {
            State::Open(pools) => return Ok(pools.clone()),
            State::Closed(error) => return Err(error.clone()),
            State::Failed(error, when) if when.elapsed() < RETRY_AFTER => return Err(error.clone()),
            State::Failed(error, _) => Some(error.clone()),
            State::Untried => None,
        };
        let (opened, path) = (file::open(&self.0.path).await, self.0.path.display());
        *state = match &opened {
            Ok(pools) => {
                tracing::info!("scores are kept in {path}");
                State::Open(pools.clone())
            }
            Err(error) => {
                if before.as_ref() != Some(error) {
                    tracing::error!("profiles are off, because {path} cannot be used: {error}");
                }
                State::Failed(error.clone(), Instant::now())
            }
        };
        opened
    }

    async fn noted<T>(&self, result: sqlx::Result<T>) -> Result<T, StoreError> {
        let result = result.map_err(StoreError::from);
        if let Err(error) = &result {
            tracing::error!("{}: {error}", self.0.path.display());
            if matches!(error, StoreError::Damaged(_)) {
                let closed = State::Closed(error.clone());
                // When its last connection closes, SQLite copies the log into the file and deletes
                // it. Only unsafe code could turn that off, so these are never closed.
                mem::forget(mem::replace(&mut *self.0.state.lock().await, closed));
            }
        }
        result
    }
}

/// Milliseconds since 1970.
pub fn now() -> i64 {
    (SystemTime::UNIX_EPOCH.elapsed()).map_or(0, |since| since.as_millis() as i64)
}
