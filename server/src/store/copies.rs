//! Backing up and restoring.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use sqlx::Connection;
use tempfile::NamedTempFile;

use super::file::{self, Contents, NAME};
use super::{DataFolder, FolderError, StoreError, now};

/// Why a backup or a restore changed nothing.
#[derive(Debug, thiserror::Error)]
pub enum CopyError {
    #[error("there is no database at {0}.")]
    Missing(PathBuf),
    #[error("{0} already exists. Choose a new name.")]
    Exists(PathBuf),
    #[error("cannot copy {0}: {1}.")]
    Source(PathBuf, StoreError),
    #[error("cannot write {0}: {1}.")]
    Target(PathBuf, io::Error),
    #[error(transparent)]
    Folder(#[from] FolderError),
}

/// Copies the database in `folder` as it stands at one moment, even while a server writes to it.
pub async fn backup(folder: &Path, target: &Path) -> Result<(), CopyError> {
    if target.exists() {
        return Err(CopyError::Exists(target.into()));
    }
    publish(copy(&folder.join(NAME), target).await?, target)
}

/// Makes `source` the database in `folder`. The old one is moved to the folder returned.
pub async fn restore(folder: &Path, source: &Path) -> Result<Option<PathBuf>, CopyError> {
    let _alone = DataFolder::take(folder)?;
    let target = folder.join(NAME);
    let copy = copy(source, &target).await?;
    // Run as root, it would otherwise leave a file that the server's own user cannot open.
    #[cfg(unix)]
    if let Ok(home) = fs::metadata(folder) {
        use std::os::unix::fs::{MetadataExt, fchown};
        _ = fchown(copy.as_file(), Some(home.uid()), Some(home.gid()));
    }
    let aside = folder.join(format!("replaced-{}", now()));
    // A log left beside the new file would be replayed over it.
    for name in ["", "-wal", "-shm", "-journal"].map(|end| format!("{NAME}{end}")) {
        if folder.join(&name).exists() {
            (fs::create_dir_all(&aside))
                .and_then(|()| fs::rename(folder.join(&name), aside.join(&name)))
                .map_err(|error| CopyError::Target(aside.clone(), error))?;
        }
    }
    publish(copy, &target)?;
    Ok(aside.exists().then_some(aside))
}

/// A checked copy of `source`, beside `target` under a temporary name.
async fn copy(source: &Path, target: &Path) -> Result<NamedTempFile, CopyError> {
    let unusable = |error: StoreError| CopyError::Source(source.into(), error);
    if !source.exists() {
        return Err(CopyError::Missing(source.into()));
    }
    // SQLite says only "unable to open", whatever the reason.
    File::open(source).map_err(|error| unusable(StoreError::Unusable(error.to_string())))?;
    if !folder_of(target).is_dir() {
        return Err(CopyError::Target(
            target.into(),
            io::Error::other("its folder does not exist"),
        ));
    }
    let (mut db, contents) = file::inspect(source).await.map_err(unusable)?;
    if contents == Contents::Nothing {
        return Err(CopyError::Missing(source.into()));
    }
    let copy = NamedTempFile::new_in(folder_of(target));
    let copy = copy.map_err(|error| CopyError::Target(target.into(), error.kind().into()))?;
    let vacuum = sqlx::query("VACUUM INTO ?").bind(copy.path().to_string_lossy());
    let copied = async {
        vacuum.execute(&mut db).await?;
        db.close().await
    };
    copied.await.map_err(|error| unusable(error.into()))?;
    Ok(copy)
}

/// Gives the copy its name only once it is whole and on the disk.
fn publish(copy: NamedTempFile, target: &Path) -> Result<(), CopyError> {
    let publish = || {
        copy.as_file().sync_all()?;
        copy.persist_noclobber(target)?;
        // Not every system can open a folder.
        File::open(folder_of(target)).map_or(Ok(()), |folder| folder.sync_all())
    };
    publish().map_err(|error| CopyError::Target(target.into(), error))
}

fn folder_of(file: &Path) -> &Path {
    let parent = file
        .parent()
        .filter(|parent| !parent.as_os_str().is_empty());
    parent.unwrap_or(Path::new("."))
}
