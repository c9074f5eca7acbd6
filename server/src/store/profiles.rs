//! Profiles, and the devices signed in to them. Only hashes of secrets come here.

use sqlx::{SqliteConnection, query, query_scalar};

use super::{Store, StoreError, now, tombstones};

/// Signing in once more signs out the device that did so longest ago.
const MAX_SESSIONS: i64 = 50;
/// Past this, the oldest revoked session is forgotten, and reads as unknown.
const MAX_REVOKED: i64 = 1_000_000;

/// Whether the token in a cookie still signs anyone in.
pub enum TokenStatus {
    /// It is signed in to the profile with this id.
    SignedIn(String),
    /// Its player has deleted the profile, or signed it out from another device.
    Revoked,
    Unknown,
}

/// The SHA-256 of a code or a token. They are random, so a quick hash with no salt is enough.
#[derive(Clone, Copy)]
pub struct SecretHash(pub [u8; 32]);

impl Store {
    pub async fn create_profile(
        &self,
        id: &str,
        code: SecretHash,
        token: SecretHash,
    ) -> Result<(), StoreError> {
        let id = id.to_owned();
        self.write(move |db| {
            Box::pin(async move {
                let insert = query("INSERT INTO profile (id, code_hash, created) VALUES (?, ?, ?)");
                insert
                    .bind(&id)
                    .bind(&code.0[..])
                    .bind(now())
                    .execute(&mut *db)
                    .await?;
                start_session(db, &id, token).await
            })
        })
        .await
    }

    /// Gives the id of the profile that has the code, if any has.
    pub async fn sign_in(
        &self,
        code: SecretHash,
        token: SecretHash,
    ) -> Result<Option<String>, StoreError> {
        self.write(move |db| {
            Box::pin(async move {
                let find = query_scalar("SELECT id FROM profile WHERE code_hash = ?");
                let id: Option<String> = find.bind(&code.0[..]).fetch_optional(&mut *db).await?;
                if let Some(id) = &id {
                    start_session(db, id, token).await?;
                }
                Ok(id)
            })
        })
        .await
    }

    pub async fn sign_out(&self, token: SecretHash) -> Result<(), StoreError> {
        self.write(move |db| {
            Box::pin(async move {
                let delete =
                    query_scalar("DELETE FROM session WHERE token_hash = ? RETURNING token_hash");
                tombstones::record_deleted(db, delete.bind(&token.0[..]))
                    .await
                    .map(drop)
            })
        })
        .await
    }

    pub async fn sign_out_others(&self, id: &str, token: SecretHash) -> Result<(), StoreError> {
        let id = id.to_owned();
        self.write(move |db| Box::pin(async move { revoke_sessions(db, &id, Some(token)).await }))
            .await
    }

    pub async fn token_status(&self, token: SecretHash) -> Result<TokenStatus, StoreError> {
        self.read(async |db| {
            let find = query_scalar(
                "SELECT profile FROM session WHERE token_hash = ?1
                 UNION ALL SELECT NULL FROM revoked_session WHERE token_hash = ?1",
            );
            Ok(match find.bind(&token.0[..]).fetch_optional(db).await? {
                Some(Some(profile)) => TokenStatus::SignedIn(profile),
                Some(None) => TokenStatus::Revoked,
                None => TokenStatus::Unknown,
            })
        })
        .await
    }

    /// False if the profile has just been deleted.
    pub async fn replace_code(&self, id: &str, code: SecretHash) -> Result<bool, StoreError> {
        let id = id.to_owned();
        self.write(move |db| {
            Box::pin(async move {
                let find = query_scalar("SELECT code_hash FROM profile WHERE id = ?").bind(&id);
                let Some::<Vec<u8>>(old) = find.fetch_optional(&mut *db).await? else {
                    return Ok(false);
                };
                tombstones::record(db, &old, Some(&code.0)).await?;
                let update = query("UPDATE profile SET code_hash = ? WHERE id = ?");
                update.bind(&code.0[..]).bind(&id).execute(db).await?;
                Ok(true)
            })
        })
        .await
    }

    /// Its bests go with it, and its sessions are revoked.
    pub async fn delete_profile(&self, id: &str) -> Result<(), StoreError> {
        let id = id.to_owned();
        self.write(move |db| {
            Box::pin(async move {
                revoke_sessions(db, &id, None).await?;
                tombstones::record(db, &tombstones::of_profile(&id), None).await?;
                let delete = query("DELETE FROM profile WHERE id = ?");
                delete.bind(&id).execute(db).await.map(drop)
            })
        })
        .await?;
        self.empty_log().await;
        Ok(())
    }
}

async fn start_session(db: &mut SqliteConnection, id: &str, token: SecretHash) -> sqlx::Result<()> {
    let insert = query("INSERT INTO session (token_hash, profile, created) VALUES (?, ?, ?)");
    insert
        .bind(&token.0[..])
        .bind(id)
        .bind(now())
        .execute(&mut *db)
        .await?;
    let trim = query_scalar(
        "DELETE FROM session WHERE rowid IN
         (SELECT rowid FROM session WHERE profile = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)
         RETURNING token_hash",
    );
    tombstones::record_deleted(db, trim.bind(id).bind(MAX_SESSIONS))
        .await
        .map(drop)
}

async fn revoke_sessions(
    db: &mut SqliteConnection,
    id: &str,
    except: Option<SecretHash>,
) -> sqlx::Result<()> {
    let except = except.as_ref().map(|token| &token.0[..]);
    for statement in [
        "INSERT OR IGNORE INTO revoked_session
         SELECT token_hash FROM session WHERE profile = ? AND token_hash IS NOT ?",
        "DELETE FROM session WHERE profile = ? AND token_hash IS NOT ?",
    ] {
        query(statement)
            .bind(id)
            .bind(except)
            .execute(&mut *db)
            .await?;
    }
    let trim = query(
        "DELETE FROM revoked_session WHERE rowid <= (SELECT max(rowid) FROM revoked_session) - ?",
    );
    trim.bind(MAX_REVOKED).execute(db).await.map(drop)
}
