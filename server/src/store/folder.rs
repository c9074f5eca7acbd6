//! The data folder, and its lock.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// A folder that can be written. It holds a lock, so a restore cannot run beside a server.
pub struct DataFolder {
    _lock: Option<File>,
}

/// Why a folder cannot hold the data.
#[derive(Debug, thiserror::Error)]
pub enum FolderError {
    #[error(
        "cannot write to the data directory {0}: {1}. Choose another with --data or HANOI_DATA."
    )]
    Unwritable(PathBuf, io::Error),
    #[error("another hanoi-server is using {0}. Stop it first.")]
    InUse(PathBuf),
}

impl DataFolder {
    /// Makes the folder if it is missing. Other servers may share it.
    pub fn share(folder: &Path) -> Result<Self, FolderError> {
        match Self::lock(folder, File::try_lock_shared) {
            // A full disk is no reason to stop: pages need none, and space may be freed later.
            Err(FolderError::Unwritable(_, error))
                if matches!(
                    error.kind(),
                    ErrorKind::StorageFull | ErrorKind::QuotaExceeded
                ) =>
            {
                Ok(Self { _lock: None })
            }
            other => other,
        }
    }

    pub(super) fn take(folder: &Path) -> Result<Self, FolderError> {
        Self::lock(folder, File::try_lock)
    }

    fn lock(
        folder: &Path,
        how: fn(&File) -> Result<(), TryLockError>,
    ) -> Result<Self, FolderError> {
        let open = || {
            if folder.is_file() {
                return Err(ErrorKind::NotADirectory.into());
            }
            fs::create_dir_all(folder)?;
            // SQLite creates files beside the database, so the test is to create one.
            tempfile::tempfile_in(folder)?;
            // Locking needs only read access, so a lock file that another user made still works.
            let path = folder.join("hanoi.lock");
            File::open(&path).or_else(|_| File::create(&path))
        };
        let file = open().map_err(|error| FolderError::Unwritable(folder.into(), error))?;
        match how(&file) {
            Err(TryLockError::WouldBlock) => Err(FolderError::InUse(folder.into())),
            _ => Ok(Self { _lock: Some(file) }),
        }
    }
}
