//! A profile's bests.

use app::wire::{BestJson, ScoreList};
use axum::Json;
use axum::body::{Body, Bytes};
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use hanoi::words::grouped;
use hanoi::{IllegalMove, MAX_MOVES, Outcome, Parameters, Puzzle, pack_moves, unpack_moves};
use serde::{Deserialize, Serialize};

use super::body::{self, PuzzleFields, Text};
use crate::Site;
use crate::error::Refusal;
use crate::session::{self, Player};
use crate::store::{Best, MOST_BESTS, MOST_MOVES, Offer, StoreError, now};

/// JSON holds whole numbers exactly up to here.
const MOST_MILLIS: u64 = 1 << 53;

#[derive(Deserialize)]
#[serde(
    deny_unknown_fields,
    expecting = "an object with puzzle, moves and millis"
)]
struct Win {
    puzzle: PuzzleFields,
    moves: Text,
    millis: u64,
    date: Option<u64>,
    hinted: Option<bool>,
    /// A listed score can be sent as it is. Its moves are counted again.
    #[serde(rename = "count")]
    _count: Option<u64>,
}

#[derive(Serialize)]
struct Answer {
    improved: bool,
    best: BestJson,
}

pub async fn list(
    State(site): State<Site>,
    Player { profile, token }: Player,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Refusal> {
    let bests = site.store.bests(&profile).await?;
    let write = move || {
        let scores = bests.iter().map(published).collect::<Result<_, _>>()?;
        Ok::<_, Refusal>(Json(ScoreList { profile, scores }).into_response())
    };
    Ok((
        session::keep(&token, &headers),
        site.workers.run(write).await??,
    ))
}

pub async fn offer(
    State(site): State<Site>,
    player: Player,
    body: Body,
) -> Result<Response, Refusal> {
    let workers = &site.workers;
    let game = workers
        .run_on(workers.receive(body).await?, replayed)
        .await??;
    let (improved, best) = match site.store.offer(&player.profile, game).await? {
        Offer::Improved(best) => (true, best),
        Offer::NoBetter(best) => (false, best),
        Offer::NoProfile => return Err(session::signed_out()),
        Offer::NoRoom => {
            let moves = grouped(MOST_MOVES);
            let why =
                format!("A profile holds up to {MOST_BESTS} bests, and {moves} moves in all.");
            return Err(Refusal::new(StatusCode::CONFLICT, "profile_full", why));
        }
    };
    let write = move || {
        Ok(Json(Answer {
            improved,
            best: published(&best)?,
        })
        .into_response())
    };
    workers.run(write).await?
}

/// The game in the body, if it really is a win.
fn replayed(bytes: Bytes) -> Result<Best, Refusal> {
    let refuse = |why: &dyn ToString| {
        Refusal::new(
            StatusCode::UNPROCESSABLE_ENTITY,
            "not_solved",
            why.to_string(),
        )
    };
    let win: Win = body::parse(&bytes)?;
    let puzzle = win.puzzle.parameters().read()?.puzzle;
    if let Some((name, why)) = app::wire::unplayable(&puzzle) {
        return Err(Refusal::bad_parameter(name, why));
    } else if win.millis >= MOST_MILLIS {
        return Err(Refusal::bad_parameter("millis", "No game takes that long."));
    }
    // Left blank, the checker would fit the disks and the goal to the moves.
    let (disks, to) = (&puzzle.disks().to_string(), &puzzle.goal().to_string());
    let exact = Parameters {
        disks,
        to,
        ..win.puzzle.parameters()
    };
    let verdict = hanoi::check(&exact, &win.moves.0).map_err(|error| refuse(&error))?;
    if verdict.outcome() != Outcome::Solved {
        return Err(refuse(&verdict));
    } else if verdict.moves.len() > MAX_MOVES {
        return Err(refuse(&IllegalMove::GameTooLong));
    }
    Ok(Best {
        puzzle: puzzle.key(),
        count: verdict.moves.len() as i64,
        millis: win.millis as i64,
        // A device's clock can be wrong, and that should not cost a win.
        date: win.date.unwrap_or(u64::MAX).min(now() as u64) as i64,
        hinted: win.hinted.unwrap_or(false),
        moves: pack_moves(&verdict.moves),
    })
}

fn published(best: &Best) -> Result<BestJson, Refusal> {
    let (puzzle, moves) = (Puzzle::from_key(&best.puzzle).zip(unpack_moves(&best.moves).ok()))
        .ok_or_else(|| StoreError::Damaged("a best cannot be read".into()))?;
    Ok(BestJson::new(
        &puzzle,
        &moves,
        best.millis as u64,
        best.date as u64,
        best.hinted,
    ))
}
