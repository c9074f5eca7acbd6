//! Each profile's best game of each puzzle.

use app::wire::WonIn;
use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row, SqliteConnection, query, query_as, query_scalar};

use super::{Store, StoreError};

/// What one profile may hold: puzzles, and moves in all.
pub const MAX_BESTS: i64 = 3000;
pub const MAX_PROFILE_MOVES: i64 = 2_000_000;

#[derive(Clone, Debug)]
pub struct Best {
    /// The puzzle's key.
    pub puzzle: String,
    pub count: i64,
    pub millis: i64,
    pub date: i64,
    pub hinted: bool,
    pub won_in: WonIn,
    /// As `hanoi::notation::pack_moves` writes them.
    pub moves: String,
}

impl FromRow<'_, SqliteRow> for Best {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        Ok(Self {
            puzzle: row.try_get("puzzle")?,
            count: row.try_get("count")?,
            millis: row.try_get("millis")?,
            date: row.try_get("date")?,
            hinted: row.try_get("hinted")?,
            won_in: won_in(row.try_get("course")?),
            moves: row.try_get("moves")?,
        })
    }
}

/// Enough of a [`Best`] to compare it with another.
pub struct Summary {
    pub puzzle: String,
    pub count: i64,
    pub millis: i64,
    pub hinted: bool,
    pub won_in: WonIn,
}

impl FromRow<'_, SqliteRow> for Summary {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        Ok(Self {
            puzzle: row.try_get("puzzle")?,
            count: row.try_get("count")?,
            millis: row.try_get("millis")?,
            hinted: row.try_get("hinted")?,
            won_in: won_in(row.try_get("course")?),
        })
    }
}

/// The result of submitting a win.
pub enum Offer {
    Improved(Best),
    /// The stored best, which is at least as good.
    NoBetter(Best),
    NoRoom,
    NoProfile,
}

impl Store {
    /// With `keys`, only the bests of those puzzles.
    pub async fn bests(
        &self,
        profile: &str,
        keys: Option<&[&str]>,
    ) -> Result<Vec<Best>, StoreError> {
        self.read(async |db| {
            let wanted = query_as(
                "SELECT * FROM best
                 WHERE profile = ?1 AND (?2 IS NULL OR puzzle IN (SELECT value FROM json_each(?2)))
                 ORDER BY length(puzzle), puzzle",
            );
            wanted.bind(profile).bind(as_json(keys)).fetch_all(db).await
        })
        .await
    }

    /// How many moves [`bests`](Self::bests) would give.
    pub async fn moves_in(&self, profile: &str, keys: Option<&[&str]>) -> Result<i64, StoreError> {
        self.read(async |db| {
            let sum = query_scalar(
                "SELECT coalesce(sum(count), 0) FROM best
                 WHERE profile = ?1 AND (?2 IS NULL OR puzzle IN (SELECT value FROM json_each(?2)))",
            );
            sum.bind(profile).bind(as_json(keys)).fetch_one(db).await
        })
        .await
    }

    /// It reads no moves, so it is quick however long the games are.
    pub async fn summaries(&self, profile: &str) -> Result<Vec<Summary>, StoreError> {
        self.read(async |db| {
            let all = query_as(
                "SELECT puzzle, count, millis, hinted, course FROM best WHERE profile = ?
                 ORDER BY length(puzzle), puzzle",
            );
            all.bind(profile).fetch_all(db).await
        })
        .await
    }

    /// Stores `game` if it beats the best so far. The caller has replayed it.
    pub async fn offer(&self, profile: &str, game: Best) -> Result<Offer, StoreError> {
        let profile = profile.to_owned();
        self.write(move |db| Box::pin(offer(db, profile, game)))
            .await
    }
}

/// Each statement holds up all other writes, so a new best takes only one. Its SQL compares games
/// as `hanoi::game::Score::beats` does. A better game is never longer, so it always fits.
async fn offer(db: &mut SqliteConnection, profile: String, game: Best) -> sqlx::Result<Offer> {
    let keep = query_scalar(
        "INSERT INTO best (profile, puzzle, count, millis, date, hinted, moves, course)
         SELECT id, ?2, ?3, ?4, ?5, ?6, ?7, ?10 FROM profile WHERE id = ?1 AND (
             EXISTS (SELECT 1 FROM best WHERE profile = ?1 AND puzzle = ?2)
             OR (SELECT count(*) < ?8 AND total(count) + ?3 <= ?9 FROM best WHERE profile = ?1)
         )
         ON CONFLICT DO UPDATE SET count = ?3, millis = ?4, date = ?5, hinted = ?6, moves = ?7,
             course = max(course, ?10)
         WHERE (?3, ?6, ?4) < (count, hinted, millis) RETURNING course",
    )
    .bind(&profile)
    .bind(&game.puzzle)
    .bind(game.count)
    .bind(game.millis)
    .bind(game.date)
    .bind(game.hinted)
    .bind(&game.moves)
    .bind(MAX_BESTS)
    .bind(MAX_PROFILE_MOVES)
    .bind(course(game.won_in));
    if let Some(course) = keep.fetch_all(&mut *db).await?.pop() {
        let won_in = won_in(course);
        return Ok(Offer::Improved(Best { won_in, ..game }));
    }
    let note =
        query("UPDATE best SET course = ?3 WHERE profile = ?1 AND puzzle = ?2 AND course < ?3");
    let note = note.bind(&profile).bind(&game.puzzle);
    note.bind(course(game.won_in)).execute(&mut *db).await?;
    let standing = query_as("SELECT * FROM best WHERE profile = ? AND puzzle = ?");
    let standing = standing.bind(&profile).bind(&game.puzzle);
    if let Some(best) = standing.fetch_optional(&mut *db).await? {
        return Ok(Offer::NoBetter(best));
    }
    let owner = query("SELECT 1 FROM profile WHERE id = ?").bind(&profile);
    Ok(owner
        .fetch_optional(db)
        .await?
        .map_or(Offer::NoProfile, |_| Offer::NoRoom))
}

/// The value of the column `course`. It is ordered as [`WonIn`] is.
fn course(won_in: WonIn) -> i8 {
    Option::from(won_in).map_or(0, |is_in_course| if is_in_course { 1 } else { -1 })
}

fn won_in(course: i8) -> WonIn {
    (course != 0).then_some(course > 0).into()
}

/// SQLite cannot bind a list.
fn as_json(keys: Option<&[&str]>) -> Option<String> {
    keys.map(|keys| serde_json::Value::from(keys).to_string())
}
