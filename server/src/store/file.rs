//! Opening the database without harming what is there.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;
use std::time::Duration;

use include_dir::{Dir, include_dir};
use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, SqlSafeStr, SqliteConnection, SqlitePool};

use super::StoreError;

pub const NAME: &str = "hanoi.sqlite";
/// "HNOI", in the file's header.
const APPLICATION_ID: i32 = 0x484e_4f49;
const READERS: u32 = 4;
/// How long another program's lock is waited for.
const LOCK_WAIT: Duration = Duration::from_secs(2);
/// How long a request queues for a connection.
const QUEUE_WAIT: Duration = Duration::from_secs(15);

/// A database records each migration's checksum, so a migration's text must never change.
static MIGRATIONS: LazyLock<Migrator> = LazyLock::new(|| {
    static FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/../migrations");
    let read = |file: &'static include_dir::File| {
        let (version, name) = file
            .path()
            .to_str()?
            .strip_suffix(".sql")?
            .split_once('_')?;
        let (name, sql) = (name.replace('_', " "), file.contents_utf8()?.into_sql_str());
        let kind = MigrationType::Simple;
        Some(Migration::new(
            version.parse().ok()?,
            name.into(),
            kind,
            sql,
            false,
        ))
    };
    Migrator::with_migrations(FOLDER.files().filter_map(read).collect())
});

/// Writes queue for one connection, so they never wait on each other's SQLite locks.
#[derive(Clone)]
pub(super) struct Pools {
    pub writer: SqlitePool,
    pub readers: SqlitePool,
    pub identity: Option<u64>,
}

/// Tells the file at `path` from another put in its place. None if there is no file.
#[cfg(unix)]
pub(super) fn identity(path: &Path) -> Option<u64> {
    Some(std::os::unix::fs::MetadataExt::ino(
        &fs::metadata(path).ok()?,
    ))
}

/// On other systems, an open file cannot be replaced.
#[cfg(not(unix))]
pub(super) fn identity(path: &Path) -> Option<u64> {
    path.exists().then_some(0)
}

pub(super) async fn open(path: &Path) -> Result<Pools, StoreError> {
    if path.exists() {
        inspect(path).await?.0.close().await?;
    } else {
        tracing::info!(
            "there is no database at {}, so a new one is made",
            path.display()
        );
    }
    let options = (options(path).create_if_missing(true))
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full)
        .pragma("fullfsync", "on")
        .pragma("secure_delete", "on")
        .pragma("journal_size_limit", "0");
    // A pool would go on retrying a locked file, and hide why it failed.
    let mut first = options.connect().await?;
    if application_id(&mut first).await? != APPLICATION_ID {
        let claim = format!("PRAGMA application_id = {APPLICATION_ID}");
        sqlx::raw_sql(AssertSqlSafe(claim))
            .execute(&mut first)
            .await?;
    }
    MIGRATIONS.run_direct(None, &mut first, false).await?;
    first.close().await?;

    let pool = |size| {
        (SqlitePoolOptions::new().max_connections(size))
            .acquire_timeout(QUEUE_WAIT)
            // A connection to a file cannot drop, and the test would cost as much as a query.
            .test_before_acquire(false)
            .idle_timeout(None)
            .max_lifetime(None)
    };
    // A file that vanishes later is not quietly replaced by an empty one.
    let options = options.create_if_missing(false);
    Ok(Pools {
        identity: identity(path),
        writer: pool(1).connect_with(options.clone()).await?,
        readers: pool(READERS).connect_lazy_with(options.pragma("query_only", "on")),
    })
}

/// False if a reader is in the way. It waits for none.
pub(super) async fn empty_log(pools: &Pools) -> sqlx::Result<bool> {
    let mut db = pools.writer.acquire().await?;
    let wait = |wait: Duration| {
        sqlx::raw_sql(AssertSqlSafe(format!(
            "PRAGMA busy_timeout = {}",
            wait.as_millis()
        )))
    };
    wait(Duration::ZERO).execute(&mut *db).await?;
    let checkpoint = sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)");
    let is_blocked: sqlx::Result<bool> = checkpoint.fetch_one(&mut *db).await;
    wait(LOCK_WAIT).execute(&mut *db).await?;
    Ok(!is_blocked?)
}

/// Opens a copy that is about to become the database, and brings it to this release's format.
pub(super) async fn open_copy(path: &Path) -> Result<SqliteConnection, StoreError> {
    let mut db = options(path)
        .pragma("secure_delete", "on")
        .connect()
        .await?;
    MIGRATIONS.run_direct(None, &mut db, false).await?;
    Ok(db)
}

pub(super) async fn open_to_read(path: &Path) -> sqlx::Result<SqliteConnection> {
    options(path).read_only(true).connect().await
}

#[derive(PartialEq)]
pub(super) enum Contents {
    Nothing,
    Ours,
}

/// Opens a file for reading only, if it is undamaged and this release understands it.
pub(super) async fn inspect(path: &Path) -> Result<(SqliteConnection, Contents), StoreError> {
    // SQLite takes a file of one byte for an empty one.
    if fs::metadata(path).is_ok_and(|file| file.len() == 1) {
        return Err(StoreError::Damaged("file is not a database".into()));
    }
    let mut db = open_to_read(path).await?;
    let tables = sqlx::query_scalar("SELECT name FROM sqlite_schema");
    let tables: Vec<String> = tables.fetch_all(&mut db).await?;
    match application_id(&mut db).await? {
        0 | APPLICATION_ID if tables.is_empty() => return Ok((db, Contents::Nothing)),
        APPLICATION_ID => {}
        _ => return Err(StoreError::Foreign),
    }
    let check = sqlx::query_scalar("PRAGMA quick_check(1)");
    let finding: String = check.fetch_one(&mut db).await?;
    if finding != "ok" {
        return Err(StoreError::Damaged(finding.replace('\n', " ")));
    }
    let applied = sqlx::query_scalar("SELECT version FROM _sqlx_migrations");
    let applied: Vec<i64> = applied.fetch_all(&mut db).await?;
    match applied
        .iter()
        .all(|&version| MIGRATIONS.version_exists(version))
    {
        true => Ok((db, Contents::Ours)),
        false => Err(StoreError::Newer),
    }
}

fn options(path: &Path) -> SqliteConnectOptions {
    (SqliteConnectOptions::new().filename(path))
        .busy_timeout(LOCK_WAIT)
        .disable_statement_logging()
}

async fn application_id(db: &mut SqliteConnection) -> sqlx::Result<i32> {
    sqlx::query_scalar("PRAGMA application_id")
        .fetch_one(db)
        .await
}

#[cfg(test)]
mod tests {
    use super::*;

    /// This is what outlasts a power cut: SQLite syncs its log before a commit returns.
    #[tokio::test]
    async fn the_writer_syncs_every_commit() {
        const FULL: i32 = 2;
        let folder = tempfile::tempdir().unwrap();
        let pools = open(&folder.path().join(NAME)).await.unwrap();
        let settings = sqlx::query_as("SELECT * FROM pragma_synchronous, pragma_journal_mode");
        let settings: (i32, String) = settings.fetch_one(&pools.writer).await.unwrap();
        assert_eq!(settings, (FULL, "wal".into()));
    }
}
