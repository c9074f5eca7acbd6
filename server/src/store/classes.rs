//! Classes, from their making to their deletion. Only hashes of codes and keys come here.

use std::time::Duration;

use app::classes::{LIFETIME_DAYS, Plan};
use sqlx::query::{Query, QueryScalar};
use sqlx::sqlite::SqliteArguments;
use sqlx::{Sqlite, query, query_as, query_scalar};

use super::{ClassId, SecretHash, Store, StoreError, cards, now, tombstones};

const HOUR_MILLIS: i64 = 3_600_000;
const LIFETIME_MILLIS: i64 = LIFETIME_DAYS as i64 * 24 * HOUR_MILLIS;

/// A class, and who is asking for it.
pub struct Class {
    pub id: ClassId,
    pub plan: Plan,
    pub is_open: bool,
    pub is_revealed: bool,
    pub names_version: u32,
    pub role: Role,
}

/// Whose secret a request has.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Teacher,
    Projector,
    /// By number.
    Pupil(u32),
    Stranger,
}

impl Store {
    /// None if another class has the code.
    pub async fn create_class(
        &self,
        code: SecretHash,
        key: SecretHash,
        plan: &Plan,
    ) -> Result<Option<ClassId>, StoreError> {
        let insert = query_scalar(
            "INSERT OR IGNORE INTO class (code_hash, key_hash, plan, is_open, is_revealed, joins, used)
             VALUES (?, ?, ?, TRUE, FALSE, 0, ?) RETURNING id",
        )
        .bind(code.0.to_vec())
        .bind(key.0.to_vec())
        .bind(plan_text(plan))
        .bind(now());
        Ok(self.write(|db| Box::pin(insert.fetch_all(db))).await?.pop())
    }

    /// Finding it with its key or a pupil's token counts as using it.
    pub async fn class(
        &self,
        code: SecretHash,
        secret: Option<SecretHash>,
    ) -> Result<Option<Class>, StoreError> {
        let find = query_as(
            "SELECT id, plan, is_open, is_revealed, coalesce(version, 0), key_hash IS ?2,
                 hash IS NOT NULL, pupil, used
             FROM class LEFT JOIN names ON names.class = id
             LEFT JOIN class_token ON class_token.class = id AND hash = ?2
             WHERE code_hash = ?1 AND used > ?3",
        )
        .bind(&code.0[..])
        .bind(secret.as_ref().map(|secret| &secret.0[..]))
        .bind(now() - LIFETIME_MILLIS);
        let found: Option<(_, String, _, _, _, bool, bool, Option<u32>, i64)> =
            self.read(async |db| find.fetch_optional(db).await).await?;
        let Some((id, plan, is_open, is_revealed, names_version, is_key, is_token, pupil, used)) =
            found
        else {
            return Ok(None);
        };
        let role = match pupil {
            Some(number) => Role::Pupil(number),
            None if is_key => Role::Teacher,
            None if is_token => Role::Projector,
            None => Role::Stranger,
        };
        if role != Role::Stranger && used < now() - HOUR_MILLIS {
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
            names_version,
            role,
        }))
    }

    pub async fn change_class(
        &self,
        class: ClassId,
        is_open: Option<bool>,
        is_revealed: Option<bool>,
    ) -> Result<(), StoreError> {
        let update = query(
            "UPDATE class SET is_open = coalesce(?, is_open), is_revealed = coalesce(?, is_revealed)
             WHERE id = ?",
        );
        let update = update.bind(is_open).bind(is_revealed).bind(class);
        self.change(update).await.map(drop)
    }

    /// Nothing is changed if the plan would then fail its [check](Plan::check).
    pub async fn change_plan(
        &self,
        class: ClassId,
        change: impl FnOnce(&mut Plan) + Send + 'static,
    ) -> Result<Result<(), String>, StoreError> {
        self.write(move |db| {
            Box::pin(async move {
                let find = query_scalar("SELECT plan FROM class WHERE id = ?").bind(class);
                let text: Option<String> = find.fetch_optional(&mut *db).await?;
                let Some(mut plan) = text.and_then(|text| serde_json::from_str::<Plan>(&text).ok())
                else {
                    return Ok(Ok(()));
                };
                let tasks = plan.tasks.len();
                change(&mut plan);
                // A class from before a limit may still change what it hides.
                let checked = if plan.tasks.len() == tasks {
                    Ok(())
                } else {
                    plan.check()
                };
                if checked.is_ok() {
                    let update = query("UPDATE class SET plan = ? WHERE id = ?");
                    update
                        .bind(plan_text(&plan))
                        .bind(class)
                        .execute(db)
                        .await?;
                }
                Ok(checked)
            })
        })
        .await
    }

    /// Its other projectors go on working.
    pub async fn add_projector(&self, class: ClassId, key: SecretHash) -> Result<(), StoreError> {
        self.write(move |db| Box::pin(cards::add_token(db, class, None, key)))
            .await
    }

    /// Ends the old key and every projector's, and with `has_new_cards` every card.
    pub async fn replace_key(
        &self,
        class: ClassId,
        key: SecretHash,
        has_new_cards: bool,
    ) -> Result<(), StoreError> {
        self.write(move |db| {
            Box::pin(async move {
                let find = query_scalar("SELECT key_hash FROM class WHERE id = ?").bind(class);
                let Some::<Vec<u8>>(old) = find.fetch_optional(&mut *db).await? else {
                    return Ok(());
                };
                tombstones::record(db, &old, Some(&key.0)).await?;
                let update = query("UPDATE class SET key_hash = ? WHERE id = ?");
                update
                    .bind(&key.0[..])
                    .bind(class)
                    .execute(&mut *db)
                    .await?;
                let delete = query("DELETE FROM class_token WHERE class = ? AND pupil IS NULL");
                delete.bind(class).execute(&mut *db).await?;
                if has_new_cards {
                    cards::replace(db, class, None).await?;
                }
                Ok(())
            })
        })
        .await
    }

    /// Whether this key has ever been replaced or deleted. To use it again would confuse a restore.
    pub async fn is_spent(&self, key: SecretHash) -> Result<bool, StoreError> {
        let find = query_scalar(
            "SELECT ?1 IN (SELECT hash FROM tombstone) OR ?1 IN (SELECT key_hash FROM class)",
        );
        self.read(async |db| find.bind(&key.0[..]).fetch_one(db).await)
            .await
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
    pub(super) async fn change(&self, statement: Statement) -> Result<u64, StoreError> {
        let done = self.write(|db| Box::pin(statement.execute(db))).await?;
        Ok(done.rows_affected())
    }
}

fn plan_text(plan: &Plan) -> String {
    serde_json::to_string(plan).expect("a plan is only text")
}

type Statement = Query<'static, Sqlite, SqliteArguments>;
type Deletion = QueryScalar<'static, Sqlite, Vec<u8>, SqliteArguments>;
