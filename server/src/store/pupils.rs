//! A class's pupils, and each one's best win of each task.

use app::classes::wire::{GameJson, PupilJson};
use app::classes::{MAX_PUPIL_MOVES, MAX_PUPILS, Nickname};
use hanoi::Move;
use hanoi::game::Score;
use hanoi::notation::{pack_moves, unpack_moves};
use sqlx::{SqliteConnection, query, query_as, query_scalar};

use super::{ClassId, PupilId, SecretHash, Store, StoreError, attempts, cards, now};

pub enum JoinRefusal {
    NoClass,
    Closed,
    Full,
}

pub enum ResultRefusal {
    NoPupil,
    NoRoom,
}

/// A game that has been replayed, and solves its task.
pub struct TaskResult {
    pub task: usize,
    pub moves: Vec<Move>,
    pub millis: u64,
    pub hinted: bool,
}

impl Store {
    /// Adds a pupil with `token` for their device, while joining is open.
    pub async fn add_pupil(
        &self,
        class: ClassId,
        token: SecretHash,
    ) -> Result<Result<PupilId, JoinRefusal>, StoreError> {
        self.write(move |db| {
            Box::pin(async move {
                let find = query_scalar(
                    "SELECT pupil FROM class_token WHERE class = ? AND hash = ? AND pupil NOT NULL",
                );
                if let Some(number) = find
                    .bind(class)
                    .bind(&token.0[..])
                    .fetch_optional(&mut *db)
                    .await?
                {
                    return Ok(Ok(PupilId { class, number }));
                }
                let added = add_pupils(db, class, 1, false).await?;
                if let Ok(pupil) = added {
                    cards::add_token(db, class, Some(pupil.number), token).await?;
                }
                Ok(added)
            })
        })
        .await
    }

    /// Adds so many pupils, or none, for their cards to be handed out.
    pub async fn make_cards(
        &self,
        class: ClassId,
        count: usize,
    ) -> Result<Result<PupilId, JoinRefusal>, StoreError> {
        self.write(move |db| Box::pin(add_pupils(db, class, count, true)))
            .await
    }

    /// Their results go with them.
    pub async fn remove_pupil(&self, pupil: PupilId) -> Result<(), StoreError> {
        let delete =
            query_scalar("DELETE FROM pupil WHERE class = ? AND number = ? RETURNING identity");
        self.erase(delete.bind(pupil.class).bind(pupil.number))
            .await
    }

    /// Stores `win` if it beats the pupil's best so far.
    pub async fn offer_result(
        &self,
        pupil: PupilId,
        win: TaskResult,
    ) -> Result<Result<(), ResultRefusal>, StoreError> {
        self.write(move |db| Box::pin(offer_result(db, pupil, win)))
            .await
    }

    /// In the order of joining, with their wins and attempts.
    pub async fn pupils(&self, class: ClassId) -> Result<Vec<PupilJson>, StoreError> {
        let mut pupils = self.winners(class, None).await?;
        self.add_attempts(class, &mut pupils).await?;
        Ok(pupils)
    }

    /// Every pupil or `only` one, with their wins. It reads no moves, so long games do not slow it.
    pub async fn winners(
        &self,
        class: ClassId,
        only: Option<u32>,
    ) -> Result<Vec<PupilJson>, StoreError> {
        type Row = (u32, u16, Option<u32>, u32, u64, bool, Vec<u8>);
        let (first, last) = only.map_or((0, u32::MAX), |number| (number, number));
        let all = query_as(
            "SELECT number, nickname, task, coalesce(count, 0), coalesce(millis, 0), hinted IS TRUE,
                 card_seed
             FROM pupil LEFT JOIN result ON result.class = pupil.class AND result.pupil = number
             WHERE pupil.class = ? AND number BETWEEN ? AND ? ORDER BY number, task",
        );
        let all = all.bind(class).bind(first).bind(last);
        let rows: Vec<Row> = self.read(async |db| all.fetch_all(db).await).await?;
        let win = |&(_, _, task, count, millis, hinted, _): &Row| {
            Some(GameJson {
                task: task? as usize,
                count: count as usize,
                remaining: 0,
                solved: true,
                millis,
                hinted,
            })
        };
        let pupil = |rows: &[Row]| PupilJson {
            id: rows[0].0,
            nickname: Nickname(rows[0].1).to_string(),
            card: cards::of_seed(&rows[0].6).to_string(),
            games: rows.iter().filter_map(win).collect(),
            playing: None,
        };
        Ok(rows.chunk_by(|a, b| a.0 == b.0).map(pupil).collect())
    }

    /// One pupil's best win, or with None the best of the class.
    pub async fn best_moves(
        &self,
        class: ClassId,
        pupil: Option<u32>,
        task: usize,
    ) -> Result<Option<Vec<Move>>, StoreError> {
        let find = query_scalar(
            "SELECT moves FROM result WHERE class = ? AND pupil = coalesce(?, pupil) AND task = ?
             ORDER BY count, pupil LIMIT 1",
        );
        let find = find.bind(class).bind(pupil).bind(task as i64);
        let packed: Option<String> = self.read(async |db| find.fetch_optional(db).await).await?;
        (packed.as_deref().map(unpack_moves).transpose())
            .map_err(|_| StoreError::Damaged("a result cannot be read".into()))
    }
}

/// Gives the last of them.
async fn add_pupils(
    db: &mut SqliteConnection,
    class: ClassId,
    count: usize,
    is_by_teacher: bool,
) -> sqlx::Result<Result<PupilId, JoinRefusal>> {
    let find = query_as("SELECT is_open, joins FROM class WHERE id = ?");
    let mut number = match find.bind(class).fetch_optional(&mut *db).await? {
        None::<(bool, u32)> => return Ok(Err(JoinRefusal::NoClass)),
        Some((false, _)) if !is_by_teacher => return Ok(Err(JoinRefusal::Closed)),
        Some((_, joins)) => joins,
    };
    let taken = query_scalar("SELECT nickname FROM pupil WHERE class = ?");
    let mut taken: Vec<u16> = taken.bind(class).fetch_all(&mut *db).await?;
    if count > MAX_PUPILS.saturating_sub(taken.len()) {
        return Ok(Err(JoinRefusal::Full));
    }
    let mut seeds = cards::seeds(db, class).await?;
    for _ in 0..count {
        number += 1;
        // Each class starts elsewhere in the list, so that it is not the same names every lesson.
        let start = class as u64 * MAX_PUPILS as u64 + u64::from(number);
        let free = Nickname::first_free(start, |nickname| taken.contains(&nickname.0));
        let (nickname, seed) = (
            free.expect("there are more nicknames than pupils"),
            cards::new_seed(&seeds),
        );
        query("INSERT INTO pupil (class, number, nickname, identity, card_seed) VALUES (?, ?, ?, randomblob(32), ?)")
            .bind(class)
            .bind(number)
            .bind(nickname.0)
            .bind(&seed)
            .execute(&mut *db)
            .await?;
        taken.push(nickname.0);
        seeds.push((number, seed));
    }
    let update = query("UPDATE class SET joins = ?, used = ? WHERE id = ?");
    update
        .bind(number)
        .bind(now())
        .bind(class)
        .execute(db)
        .await?;
    Ok(Ok(PupilId { class, number }))
}

async fn offer_result(
    db: &mut SqliteConnection,
    pupil: PupilId,
    win: TaskResult,
) -> sqlx::Result<Result<(), ResultRefusal>> {
    let standing = query_as(
        "SELECT count, millis, hinted IS TRUE,
             (SELECT coalesce(sum(count), 0) FROM result WHERE class = ?1 AND pupil = ?2)
         FROM pupil LEFT JOIN result ON result.class = ?1 AND result.pupil = ?2 AND task = ?3
         WHERE pupil.class = ?1 AND number = ?2",
    )
    .bind(pupil.class)
    .bind(pupil.number)
    .bind(win.task as i64);
    let score = |moves, hinted, millis| Score {
        moves,
        hinted,
        millis,
    };
    let count = win.moves.len();
    match standing.fetch_optional(&mut *db).await? {
        None::<(Option<u32>, Option<u64>, bool, u32)> => return Ok(Err(ResultRefusal::NoPupil)),
        // A better game is never longer, so it always fits.
        Some((Some(moves), Some(millis), hinted, _)) => {
            if !score(count, win.hinted, win.millis).beats(score(moves as usize, hinted, millis)) {
                return Ok(Ok(()));
            }
        }
        Some((.., held)) if held as usize + count <= MAX_PUPIL_MOVES => {}
        Some(_) => return Ok(Err(ResultRefusal::NoRoom)),
    }
    attempts::end(db, pupil, win.task).await?;
    query(
        "INSERT OR REPLACE INTO result (class, pupil, task, count, millis, hinted, moves)
         VALUES (?, ?, ?, ?, ?, ?, ?)",
    )
    .bind(pupil.class)
    .bind(pupil.number)
    .bind(win.task as i64)
    .bind(count as i64)
    .bind(win.millis as i64)
    .bind(win.hinted)
    .bind(pack_moves(&win.moves))
    .execute(db)
    .await?;
    Ok(Ok(()))
}
