//! Backing up and restoring.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use sqlx::Connection;
use tempfile::NamedTempFile;

use super::file::{self, Contents, NAME};
use super::tombstones::Tombstones;
use super::{DataFolder, FolderError, Removed, StoreError, now};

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

/// What a restore did.
pub struct Restored {
    /// The folder that the old database was moved to, if there was one.
    pub old: Option<PathBuf>,
    /// What the old database had removed since the backup, or why it could not say.
    pub removed: Result<Removed, StoreError>,
}

/// Makes `source` the database in `folder`. What the old one had removed stays out, unless `revive`.
pub async fn restore(folder: &Path, source: &Path, revive: bool) -> Result<Restored, CopyError> {
    let _alone = DataFolder::take(folder)?;
    let target = folder.join(NAME);
    let copy = copy(source, &target).await?;
    let removed = match target.exists() {
        true => match read_tombstones(&target).await {
            Ok(tombstones) => Ok(apply(&tombstones, copy.path(), revive)
                .await
                .map_err(|error| CopyError::Source(source.into(), error))?),
            Err(error) => Err(error.into()),
        },
        false => Ok(Removed::default()),
    };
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
    let old = aside.exists().then_some(aside);
    Ok(Restored { old, removed })
}

async fn read_tombstones(path: &Path) -> sqlx::Result<Tombstones> {
    let mut db = file::open_to_read(path).await?;
    let tombstones = Tombstones::read(&mut db).await;
    db.close().await.and(tombstones)
}

async fn apply(tombstones: &Tombstones, copy: &Path, revive: bool) -> Result<Removed, StoreError> {
    let mut db = file::open_copy(copy).await?;
    let removed = tombstones.apply(&mut db, revive).await?;
    db.close().await?;
    Ok(removed)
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
