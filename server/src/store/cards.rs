//! Pupils' cards, and the tokens of the devices that use a class.

use app::classes::Card;
use sqlx::{SqliteConnection, query, query_as};

use super::{ClassId, PupilId, SecretHash, Store, StoreError, tombstones};

/// For one pupil, or for a class's projectors. Past this, the oldest is signed out.
const MAX_TOKENS: u32 = 50;

impl Store {
    /// Adds `token` to the devices of the pupil who has `card`, if anyone has.
    pub async fn use_card(
        &self,
        class: ClassId,
        card: Card,
        token: SecretHash,
    ) -> Result<Option<PupilId>, StoreError> {
        self.write(move |db| {
            Box::pin(async move {
                let mut all = seeds(db, class).await?.into_iter();
                let Some((number, _)) = all.find(|(_, seed)| of_seed(seed) == card) else {
                    return Ok(None);
                };
                add_token(db, class, Some(number), token).await?;
                Ok(Some(PupilId { class, number }))
            })
        })
        .await
    }

    /// Signs out their devices. None if there is no such pupil.
    pub async fn replace_card(&self, pupil: PupilId) -> Result<Option<Card>, StoreError> {
        self.write(move |db| Box::pin(replace(db, pupil.class, Some(pupil.number))))
            .await
    }
}

pub(super) fn of_seed(seed: &[u8]) -> Card {
    Card::from_random(u64::from_le_bytes(
        seed.first_chunk().copied().unwrap_or_default(),
    ))
}

/// Each pupil's number and seed.
pub(super) async fn seeds(
    db: &mut SqliteConnection,
    class: ClassId,
) -> sqlx::Result<Vec<(u32, Vec<u8>)>> {
    let all = query_as("SELECT number, card_seed FROM pupil WHERE class = ?");
    all.bind(class).fetch_all(db).await
}

/// One whose card is none of those `taken`.
pub(super) fn new_seed(taken: &[(u32, Vec<u8>)]) -> Vec<u8> {
    loop {
        let mut seed = vec![0; 16];
        getrandom::fill(&mut seed).expect("the system has a source of randomness");
        if taken
            .iter()
            .all(|(_, other)| of_seed(other) != of_seed(&seed))
        {
            return seed;
        }
    }
}

/// Replaces one pupil's card, or with None everyone's. Gives the last new one.
pub(super) async fn replace(
    db: &mut SqliteConnection,
    class: ClassId,
    pupil: Option<u32>,
) -> sqlx::Result<Option<Card>> {
    let (mut taken, mut last) = (seeds(db, class).await?, None);
    let mut chosen = taken.clone();
    chosen.retain(|(number, _)| pupil.is_none_or(|pupil| pupil == *number));
    for (number, old) in chosen {
        let seed = new_seed(&taken);
        tombstones::record(db, &old, Some(&seed)).await?;
        let update = query("UPDATE pupil SET card_seed = ? WHERE class = ? AND number = ?");
        update
            .bind(&seed)
            .bind(class)
            .bind(number)
            .execute(&mut *db)
            .await?;
        let delete = query("DELETE FROM class_token WHERE class = ? AND pupil = ?");
        delete.bind(class).bind(number).execute(&mut *db).await?;
        last = Some(of_seed(&seed));
        taken.push((number, seed));
    }
    Ok(last)
}

/// With no `pupil`, it is a projector's.
pub(super) async fn add_token(
    db: &mut SqliteConnection,
    class: ClassId,
    pupil: Option<u32>,
    token: SecretHash,
) -> sqlx::Result<()> {
    let insert = query("INSERT OR IGNORE INTO class_token SELECT id, ?, ? FROM class WHERE id = ?");
    insert
        .bind(&token.0[..])
        .bind(pupil)
        .bind(class)
        .execute(&mut *db)
        .await?;
    let trim = query(
        "DELETE FROM class_token WHERE rowid IN (
             SELECT rowid FROM class_token WHERE class = ? AND pupil IS ?
             ORDER BY rowid DESC LIMIT -1 OFFSET ?
         )",
    );
    trim.bind(class)
        .bind(pupil)
        .bind(MAX_TOKENS)
        .execute(db)
        .await
        .map(drop)
}
