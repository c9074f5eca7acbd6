//! Classes, from their making to their deletion. Only hashes of codes and keys come here.

use std::time::Duration;

use app::classes::LIFETIME_DAYS;
use app::classes::wire::{ClassChange, Plan};
use sqlx::query::{Query, QueryScalar};
use sqlx::sqlite::SqliteArguments;
use sqlx::{Sqlite, query, query_as, query_scalar};

use super::{SecretHash, Store, StoreError, now, tombstones};

const HOUR_MILLIS: i64 = 3_600_000;
const LIFETIME_MILLIS: i64 = LIFETIME_DAYS as i64 * 24 * HOUR_MILLIS;

pub type ClassId = i64;

/// A class, and whether the request's secret is its key or a pupil's token.
pub struct Class {
    pub id: ClassId,
    pub plan: Plan,
    pub is_open: bool,
    pub is_revealed: bool,
    pub is_key: bool,
    /// The number of the pupil whose token it is.
    pub pupil: Option<u32>,
}

impl Store {
    /// False if another class has the code.
    pub async fn create_class(
        &self,
        code: SecretHash,
        key: SecretHash,
        plan: &Plan,
    ) -> Result<bool, StoreError> {
        let insert = query(
            "INSERT OR IGNORE INTO class (code_hash, key_hash, plan, is_open, is_revealed, joins, used)
             VALUES (?, ?, ?, TRUE, FALSE, 0, ?)",
        )
        .bind(code.0.to_vec())
        .bind(key.0.to_vec())
        .bind(serde_json::to_string(plan).expect("a plan is only text"))
        .bind(now());
        Ok(self.change(insert).await? == 1)
    }

    /// Finding it with its key or a pupil's token counts as using it.
    pub async fn class(
        &self,
        code: SecretHash,
        secret: Option<SecretHash>,
    ) -> Result<Option<Class>, StoreError> {
        let find = query_as(
            "SELECT id, plan, is_open, is_revealed, key_hash IS ?2, number, used FROM class
             LEFT JOIN pupil ON class = id AND token_hash = ?2
             WHERE code_hash = ?1 AND used > ?3",
        )
        .bind(&code.0[..])
        .bind(secret.as_ref().map(|secret| &secret.0[..]))
        .bind(now() - LIFETIME_MILLIS);
        let found: Option<(_, String, _, _, bool, Option<u32>, i64)> =
            self.read(async |db| find.fetch_optional(db).await).await?;
        let Some((id, plan, is_open, is_revealed, is_key, pupil, used)) = found else {
            return Ok(None);
        };
        if (is_key || pupil.is_some()) && used < now() - HOUR_MILLIS {
            // A failure is ignored, so that a full disk does not hide the results.
            let touch = query("UPDATE class SET used = ? WHERE id = ?");
            _ = self.change(touch.bind(now()).bind(id)).await;
        }
        let plan = serde_json::from_str(&plan)
            .map_err(|_| StoreError::Damaged("a class cannot be read".into()))?;
        Ok(Some(Class {
            id,
            plan,
            is_open,
            is_revealed,
            is_key,
            pupil,
        }))
    }

    pub async fn change_class(
        &self,
        class: ClassId,
        change: ClassChange,
    ) -> Result<(), StoreError> {
        let update = query(
            "UPDATE class SET is_open = coalesce(?, is_open), is_revealed = coalesce(?, is_revealed)
             WHERE id = ?",
        );
        let update = update.bind(change.open).bind(change.revealed).bind(class);
        self.change(update).await.map(drop)
    }

    /// Its pupils and their results go with it.
    pub async fn delete_class(&self, class: ClassId) -> Result<(), StoreError> {
        let delete = query_scalar("DELETE FROM class WHERE id = ? RETURNING key_hash");
        self.erase(delete.bind(class)).await
    }

    /// Deletes the classes that have gone unused for too long: at once, and again every hour.
    pub async fn delete_unused_classes(self) {
        loop {
            let delete = query_scalar("DELETE FROM class WHERE used <= ? RETURNING key_hash");
            // A failure is logged, and the next round tries again.
            _ = self.erase(delete.bind(now() - LIFETIME_MILLIS)).await;
            tokio::time::sleep(Duration::from_millis(HOUR_MILLIS as u64)).await;
        }
    }

    /// Runs a deletion that returns the hash of each row, and leaves only their tombstones.
    pub(super) async fn erase(&self, delete: Deletion) -> Result<(), StoreError> {
        if self
            .write(|db| Box::pin(tombstones::record_deleted(db, delete)))
            .await?
            > 0
        {
            self.empty_log().await;
        }
        Ok(())
    }

    /// Gives the number of rows that it changed.
    async fn change(&self, statement: Statement) -> Result<u64, StoreError> {
        let done = self.write(|db| Box::pin(statement.execute(db))).await?;
        Ok(done.rows_affected())
    }
}

type Statement = Query<'static, Sqlite, SqliteArguments>;
type Deletion = QueryScalar<'static, Sqlite, Vec<u8>, SqliteArguments>;
