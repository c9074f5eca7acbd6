//! What has been removed, so that a restore does not bring it back. A row that is merely missing
//! from a newer file says nothing: that file may be a new, empty one.

use sha2::{Digest, Sha256};
use sqlx::query::QueryScalar;
use sqlx::sqlite::SqliteArguments;
use sqlx::{Connection, Sqlite, SqliteConnection, query, query_as, query_scalar};

/// Past this, the oldest is forgotten.
const MAX_TOMBSTONES: i64 = 1_000_000;

/// Records that whatever has this `hash` is gone. Call it in the transaction that removes it.
pub(super) async fn record(
    db: &mut SqliteConnection,
    hash: &[u8],
    replacement: Option<&[u8]>,
) -> sqlx::Result<()> {
    let insert = query("INSERT OR REPLACE INTO tombstone VALUES (?, ?)");
    insert
        .bind(hash)
        .bind(replacement)
        .execute(&mut *db)
        .await?;
    let trim = query("DELETE FROM tombstone WHERE rowid <= (SELECT max(rowid) FROM tombstone) - ?");
    trim.bind(MAX_TOMBSTONES).execute(db).await.map(drop)
}

/// Runs `delete`, which returns the hash of each row, and records those.
pub(super) async fn record_deleted(
    db: &mut SqliteConnection,
    delete: QueryScalar<'_, Sqlite, Vec<u8>, SqliteArguments>,
) -> sqlx::Result<usize> {
    let hashes = delete.fetch_all(&mut *db).await?;
    for hash in &hashes {
        record(db, hash, None).await?;
    }
    Ok(hashes.len())
}

/// A profile's code may differ from one backup to the next, so its tombstone is made from its id.
pub(super) fn of_profile(id: &str) -> Vec<u8> {
    Sha256::digest(id).to_vec()
}

/// How many things in a backup have been removed since it was made.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Removed {
    pub profiles: u64,
    pub classes: u64,
    pub pupils: u64,
    /// Recovery codes, keys and cards, each replaced by another.
    pub codes: u64,
    /// Each was signed out.
    pub devices: u64,
}

/// All of one file's.
pub(super) struct Tombstones {
    removals: Vec<(Vec<u8>, Option<Vec<u8>>)>,
    revoked_sessions: Vec<Vec<u8>>,
}

impl Tombstones {
    /// It reads only their own tables, so the rest of the file may be damaged, or of any format.
    pub async fn read(db: &mut SqliteConnection) -> sqlx::Result<Self> {
        let tables = query_scalar("SELECT name FROM sqlite_schema");
        let tables: Vec<String> = tables.fetch_all(&mut *db).await?;
        let (mut removals, mut revoked_sessions) = Default::default();
        if tables.contains(&"tombstone".into()) {
            let all = query_as("SELECT hash, replacement FROM tombstone ORDER BY rowid");
            removals = all.fetch_all(&mut *db).await?;
        }
        if tables.contains(&"revoked_session".into()) {
            let all = query_scalar("SELECT token_hash FROM revoked_session ORDER BY rowid");
            revoked_sessions = all.fetch_all(&mut *db).await?;
        }
        Ok(Self {
            removals,
            revoked_sessions,
        })
    }

    /// Adds them to a backup, for later restores, and removes from it what they name. With
    /// `revive` that stays, and loses its tombstone instead.
    pub async fn apply(&self, db: &mut SqliteConnection, revive: bool) -> sqlx::Result<Removed> {
        let mut db = db.begin().await?;
        for (hash, replacement) in &self.removals {
            record(&mut db, hash, replacement.as_deref()).await?;
        }
        for hash in &self.revoked_sessions {
            let insert = query("INSERT OR IGNORE INTO revoked_session VALUES (?)");
            insert.bind(hash).execute(&mut *db).await?;
        }
        let ids: Vec<String> = query_scalar("SELECT id FROM profile")
            .fetch_all(&mut *db)
            .await?;
        let mut attempt = db.begin().await?;
        let removed = remove(&mut attempt, &ids).await?;
        if revive {
            attempt.rollback().await?;
            forget(&mut db, &ids).await?;
        } else {
            attempt.commit().await?;
        }
        db.commit().await.map(|()| removed)
    }
}

async fn remove(db: &mut SqliteConnection, profile_ids: &[String]) -> sqlx::Result<Removed> {
    let mut profiles = 0;
    for id in profile_ids {
        let delete =
            query("DELETE FROM profile WHERE id = ? AND ? IN (SELECT hash FROM tombstone)");
        let delete = delete.bind(id).bind(of_profile(id));
        profiles += delete.execute(&mut *db).await?.rows_affected();
    }
    let mut run = async |statement: &'static str| {
        let done = query(statement).execute(&mut *db).await;
        done.map(|done| done.rows_affected())
    };
    // Whatever was let in by a key or a card goes with it.
    run("DELETE FROM class_token WHERE pupil IS NULL AND class IN
         (SELECT id FROM class JOIN tombstone ON tombstone.hash = key_hash)")
    .await?;
    run("DELETE FROM class_token WHERE (class, pupil) IN
         (SELECT class, number FROM pupil JOIN tombstone ON tombstone.hash = card_seed)")
    .await?;
    let mut codes = 0;
    for replace in [
        "UPDATE profile SET code_hash = replacement FROM tombstone WHERE hash = code_hash",
        "UPDATE class SET key_hash = replacement FROM tombstone WHERE hash = key_hash AND replacement NOT NULL",
        "UPDATE pupil SET card_seed = replacement FROM tombstone WHERE hash = card_seed",
    ] {
        codes += run(replace).await?;
        // Each may have been replaced several times.
        while run(replace).await? > 0 {}
    }
    let classes = run("DELETE FROM class WHERE key_hash IN (SELECT hash FROM tombstone)").await?;
    let pupils = run("DELETE FROM pupil WHERE identity IN (SELECT hash FROM tombstone)").await?;
    let devices = run("DELETE FROM session WHERE token_hash IN
         (SELECT hash FROM tombstone UNION ALL SELECT token_hash FROM revoked_session)")
    .await?;
    Ok(Removed {
        profiles,
        classes,
        pupils,
        codes,
        devices,
    })
}

/// Drops the tombstones of whatever is in the file, or the next restore would remove it again.
async fn forget(db: &mut SqliteConnection, profile_ids: &[String]) -> sqlx::Result<()> {
    for id in profile_ids {
        let delete = query("DELETE FROM tombstone WHERE hash = ?");
        delete.bind(of_profile(id)).execute(&mut *db).await?;
    }
    let delete = sqlx::raw_sql(
        "DELETE FROM tombstone WHERE hash IN (
             SELECT code_hash FROM profile UNION ALL SELECT token_hash FROM session
             UNION ALL SELECT key_hash FROM class UNION ALL SELECT identity FROM pupil
             UNION ALL SELECT card_seed FROM pupil
         );
         DELETE FROM revoked_session WHERE token_hash IN (SELECT token_hash FROM session)",
    );
    delete.execute(db).await.map(drop)
}
