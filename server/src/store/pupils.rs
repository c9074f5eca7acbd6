//! A class's pupils, and each one's best win of each task.

use app::classes::wire::{GameJson, PupilJson};
use app::classes::{MAX_PUPIL_MOVES, MAX_PUPILS, Nickname};
use hanoi::Move;
use hanoi::game::Score;
use hanoi::notation::{pack_moves, unpack_moves};
use sqlx::{SqliteConnection, query, query_as, query_scalar};

use super::{ClassId, SecretHash, Store, StoreError, now};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PupilId {
    pub class: ClassId,
    pub number: u32,
}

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
    pub async fn add_pupil(
        &self,
        class: ClassId,
        token: SecretHash,
    ) -> Result<Result<Nickname, JoinRefusal>, StoreError> {
        self.write(move |db| Box::pin(add_pupil(db, class, token)))
            .await
    }

    /// Their results go with them.
    pub async fn remove_pupil(&self, pupil: PupilId) -> Result<(), StoreError> {
        let delete =
            query_scalar("DELETE FROM pupil WHERE class = ? AND number = ? RETURNING token_hash");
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

    /// In the order of joining, with their wins. It reads no moves, so long games do not slow it.
    pub async fn pupils(&self, class: ClassId) -> Result<Vec<PupilJson>, StoreError> {
        type Row = (u32, u16, Option<u32>, u32, u64, bool);
        let all = query_as(
            "SELECT number, nickname, task, coalesce(count, 0), coalesce(millis, 0), hinted IS TRUE
             FROM pupil LEFT JOIN result ON result.class = pupil.class AND result.pupil = number
             WHERE pupil.class = ? ORDER BY number, task",
        );
        let rows: Vec<Row> = self
            .read(async |db| all.bind(class).fetch_all(db).await)
            .await?;
        let win = |&(_, _, task, count, millis, hinted): &Row| {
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
            games: rows.iter().filter_map(win).collect(),
            playing: None,
        };
        Ok(rows.chunk_by(|a, b| a.0 == b.0).map(pupil).collect())
    }

    pub async fn best_moves(
        &self,
        pupil: PupilId,
        task: usize,
    ) -> Result<Option<Vec<Move>>, StoreError> {
        let find =
            query_scalar("SELECT moves FROM result WHERE class = ? AND pupil = ? AND task = ?");
        let find = find.bind(pupil.class).bind(pupil.number).bind(task as i64);
        let packed: Option<String> = self.read(async |db| find.fetch_optional(db).await).await?;
        (packed.as_deref().map(unpack_moves).transpose())
            .map_err(|_| StoreError::Damaged("a result cannot be read".into()))
    }
}

async fn add_pupil(
    db: &mut SqliteConnection,
    class: ClassId,
    token: SecretHash,
) -> sqlx::Result<Result<Nickname, JoinRefusal>> {
    let find = query_as("SELECT is_open, joins FROM class WHERE id = ?");
    let number = match find.bind(class).fetch_optional(&mut *db).await? {
        None::<(bool, u32)> => return Ok(Err(JoinRefusal::NoClass)),
        Some((false, _)) => return Ok(Err(JoinRefusal::Closed)),
        Some((true, joins)) => joins + 1,
    };
    let taken = query_scalar("SELECT nickname FROM pupil WHERE class = ?");
    let taken: Vec<u16> = taken.bind(class).fetch_all(&mut *db).await?;
    // Each class starts elsewhere in the list, so that it is not the same names every lesson.
    let start = class as u64 * MAX_PUPILS as u64 + u64::from(number);
    let free = Nickname::first_free(start, |nickname| taken.contains(&nickname.0));
    let Some(nickname) = free.filter(|_| taken.len() < MAX_PUPILS) else {
        return Ok(Err(JoinRefusal::Full));
    };
    query("UPDATE class SET joins = ?, used = ? WHERE id = ?")
        .bind(number)
        .bind(now())
        .bind(class)
        .execute(&mut *db)
        .await?;
    query("INSERT INTO pupil (class, number, nickname, token_hash) VALUES (?, ?, ?, ?)")
        .bind(class)
        .bind(number)
        .bind(nickname.0)
        .bind(&token.0[..])
        .execute(db)
        .await?;
    Ok(Ok(nickname))
}

async fn offer_result(
    db: &mut SqliteConnection,
    pupil: PupilId,
    win: TaskResult,
) -> sqlx::Result<Result<(), ResultRefusal>> {
    let standing = query_as(
        "SELECT count, millis, (SELECT coalesce(sum(count), 0) FROM result WHERE class = ?1 AND pupil = ?2)
         FROM pupil LEFT JOIN result ON result.class = ?1 AND result.pupil = ?2 AND task = ?3
         WHERE pupil.class = ?1 AND number = ?2",
    )
    .bind(pupil.class)
    .bind(pupil.number)
    .bind(win.task as i64);
    let score = |moves: usize, millis: u64| Score { moves, millis };
    let count = win.moves.len();
    match standing.fetch_optional(&mut *db).await? {
        None::<(Option<u32>, Option<u64>, u32)> => return Ok(Err(ResultRefusal::NoPupil)),
        // A better game is never longer, so it always fits.
        Some((Some(moves), Some(millis), _)) => {
            if !score(count, win.millis).beats(score(moves as usize, millis)) {
                return Ok(Ok(()));
            }
        }
        Some((.., held)) if held as usize + count <= MAX_PUPIL_MOVES => {}
        Some(_) => return Ok(Err(ResultRefusal::NoRoom)),
    }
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
