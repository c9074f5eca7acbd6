//! Each pupil's latest try at each task that they have not won.

use app::classes::wire::{GameJson, Playing, PupilJson};
use hanoi::Move;
use hanoi::notation::{pack_moves, unpack_moves};
use sqlx::{SqliteConnection, query, query_as, query_scalar};

use super::{ClassId, PupilId, Store, StoreError, now};

/// A longer try is kept without its moves.
const MAX_MOVES: usize = 2000;

pub struct Attempt {
    pub pupil: PupilId,
    pub summary: GameJson,
    pub moves: Vec<Move>,
    /// How long ago its last move was made.
    pub idle_millis: u64,
    /// None unless it is the last thing that the pupil did.
    pub board: Option<Playing>,
}

impl Store {
    pub async fn save_attempts(&self, attempts: Vec<Attempt>) -> Result<(), StoreError> {
        self.write(move |db| {
            Box::pin(async move {
                for attempt in attempts {
                    save(db, attempt).await?;
                }
                Ok(())
            })
        })
        .await
    }

    /// Adds their attempts to the `pupils` of a class, who are in order. It reads no moves.
    pub(super) async fn add_attempts(
        &self,
        class: ClassId,
        pupils: &mut [PupilJson],
    ) -> Result<(), StoreError> {
        type Row = (u32, u32, u32, u64, u64, bool, i64, Option<String>);
        let all = query_as(
            "SELECT pupil, task, count, remaining, millis, hinted, date, board FROM attempt WHERE class = ?",
        );
        let rows: Vec<Row> = self
            .read(async |db| all.bind(class).fetch_all(db).await)
            .await?;
        for (number, task, count, remaining, millis, hinted, date, board) in rows {
            let Ok(place) = pupils.binary_search_by_key(&number, |pupil| pupil.id) else {
                continue;
            };
            let (pupil, task, count) = (&mut pupils[place], task as usize, count as usize);
            pupil.put(GameJson {
                task,
                count,
                remaining,
                solved: false,
                millis,
                hinted,
            });
            if let Some(board) = board.and_then(|json| serde_json::from_str(&json).ok()) {
                let idle_minutes = (now() - date).max(0) as u64 / 60_000;
                pupil.playing = Some(Playing {
                    away: true,
                    idle_minutes,
                    ..board
                });
            }
        }
        Ok(())
    }

    pub async fn attempt_moves(
        &self,
        pupil: PupilId,
        task: usize,
    ) -> Result<Option<Vec<Move>>, StoreError> {
        let find =
            query_scalar("SELECT moves FROM attempt WHERE class = ? AND pupil = ? AND task = ?");
        let find = find.bind(pupil.class).bind(pupil.number).bind(task as i64);
        let packed: Option<Option<String>> =
            self.read(async |db| find.fetch_optional(db).await).await?;
        (packed.flatten().as_deref().map(unpack_moves).transpose())
            .map_err(|_| StoreError::Damaged("an attempt cannot be read".into()))
    }
}

/// A win ends the attempt at its task, and is then the last thing that the pupil did.
pub(super) async fn end(
    db: &mut SqliteConnection,
    pupil: PupilId,
    task: usize,
) -> sqlx::Result<()> {
    let delete = query("DELETE FROM attempt WHERE class = ? AND pupil = ? AND task = ?");
    delete
        .bind(pupil.class)
        .bind(pupil.number)
        .bind(task as i64)
        .execute(&mut *db)
        .await?;
    leave_board(db, pupil).await
}

async fn leave_board(db: &mut SqliteConnection, pupil: PupilId) -> sqlx::Result<()> {
    let update =
        query("UPDATE attempt SET board = NULL WHERE class = ? AND pupil = ? AND board NOT NULL");
    update
        .bind(pupil.class)
        .bind(pupil.number)
        .execute(db)
        .await
        .map(drop)
}

async fn save(db: &mut SqliteConnection, attempt: Attempt) -> sqlx::Result<()> {
    let Attempt {
        pupil,
        summary,
        moves,
        idle_millis,
        board,
    } = attempt;
    if board.is_some() {
        leave_board(db, pupil).await?;
    }
    // The pupil may have been removed, or have won, since the game was heard of.
    query(
        "INSERT OR REPLACE INTO attempt SELECT class, number, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10 FROM pupil
         WHERE class = ?1 AND number = ?2
         AND NOT EXISTS (SELECT 1 FROM result WHERE class = ?1 AND pupil = ?2 AND task = ?3)",
    )
    .bind(pupil.class)
    .bind(pupil.number)
    .bind(summary.task as i64)
    .bind(summary.count as i64)
    .bind(summary.remaining as i64)
    .bind(summary.millis as i64)
    .bind(summary.hinted)
    .bind(now() - idle_millis as i64)
    .bind(board.and_then(|board| serde_json::to_string(&board).ok()))
    .bind((moves.len() <= MAX_MOVES).then(|| pack_moves(&moves)))
    .execute(db)
    .await
    .map(drop)
}
