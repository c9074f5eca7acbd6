//! What a pupil does: join a class, and send games.

use std::sync::Arc;

use app::ErrorCode;
use app::classes::wire::{GameJson, GameReport, Joiner, Membership};
use app::classes::{MAX_GAME_MOVES, MAX_PUPIL_MOVES, MAX_PUPILS, Plan};
use axum::body::Body;
use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::{get, post};
use axum::{Json, Router};
use hanoi::notation::parse_pairs;
use hanoi::words::grouped;
use hanoi::{Puzzle, SolverCache};
use serde::Serialize;
use serde_json::{Value, json};

use super::json::{check_millis, parse, parse_or_default};
use crate::auth::class::{Caller, Pupil, no_class, not_a_pupil};
use crate::auth::secrets::Token;
use crate::http::body::{MAX_BYTES, read_large, read_small};
use crate::http::error::ApiError;
use crate::live_games::LiveGame;
use crate::site::Site;
use crate::store::{JoinRefusal, PupilId, ResultRefusal, TaskResult};
use crate::workers::MAX_QUICK_TEXT_BYTES;

/// It leaves out the distance to the goal, which would give a hidden minimum away.
#[derive(Serialize)]
struct Receipt {
    task: usize,
    count: usize,
    solved: bool,
}

pub fn routes() -> Router<Site> {
    Router::new()
        .route("/v1/classes/{code}/pupils", post(join))
        .route("/v1/classes/{code}/games", get(progress).post(play))
        .route("/v1/classes/{code}/joining", get(joining))
}

/// It tells a page that the code is right, and enrols nobody.
async fn joining(caller: Caller) -> Result<Json<Value>, ApiError> {
    Ok(Json(json!({ "open": caller.as_stranger().await?.is_open })))
}

async fn join(
    State(site): State<Site>,
    caller: Caller,
    body: Body,
) -> Result<(StatusCode, Json<Membership>), ApiError> {
    let body = read_small(body).await?;
    let (class, Joiner { card, token }) = (caller.as_stranger().await?, parse_or_default(&body)?);
    let token = Token::chosen(token.filter(|_| card.is_none()))
        .map_err(|why| ApiError::bad_parameter("token", why))?;
    let pupil = match card {
        None => site.store.add_pupil(class.id, token.hash()).await??,
        Some(card) => {
            let card = card
                .parse()
                .map_err(|why| ApiError::new(ErrorCode::WrongCard, why))?;
            let guesser = (class.id, caller.client);
            site.card_limit.take(guesser)?;
            let why = "Nobody in this class has that card. Look again, or ask your teacher.";
            let found = site.store.use_card(class.id, card, token.hash()).await;
            if !matches!(found, Ok(None)) {
                site.card_limit.give_back(guesser);
            }
            found?.ok_or(ApiError::new(ErrorCode::WrongCard, why))?
        }
    };
    Ok((
        StatusCode::CREATED,
        membership(&site, pupil, token, class.plan).await?,
    ))
}

async fn progress(State(site): State<Site>, pupil: Pupil) -> Result<Json<Membership>, ApiError> {
    membership(&site, pupil.id, pupil.token, pupil.plan).await
}

async fn membership(
    site: &Site,
    id: PupilId,
    token: Token,
    plan: Plan,
) -> Result<Json<Membership>, ApiError> {
    let pupil = site.store.winners(id.class, Some(id.number)).await?.pop();
    let pupil = pupil.ok_or_else(not_a_pupil)?;
    Ok(Json(Membership {
        nickname: pupil.nickname,
        token: token.0,
        card: pupil.card,
        plan,
        games: pupil.games,
    }))
}

async fn play(
    State(site): State<Site>,
    pupil: Pupil,
    body: Body,
) -> Result<Json<Receipt>, ApiError> {
    // `bytes` is kept to the end, so that its lease also covers the game that is read from it.
    let bytes = read_large(body, MAX_BYTES, &site.request_budget).await?;
    let report: GameReport = match bytes.clone() {
        short if short.len() <= MAX_QUICK_TEXT_BYTES => parse(&short)?,
        long => {
            site.queues
                .for_bytes(long.len())
                .run(move || parse(&long))
                .await??
        }
    };
    check_millis(report.millis)?;
    let puzzle = pupil.plan.tasks.get(report.task).map(|task| task.puzzle);
    let puzzle = puzzle.ok_or_else(|| {
        let last = pupil.plan.tasks.len() - 1;
        ApiError::bad_parameter("task", format!("This class’s tasks go from 0 to {last}."))
    })?;
    let solvers = Arc::clone(&site.class_solvers);
    let workers = site.queues.for_review(&puzzle, &solvers, bytes.len());
    let game = workers
        .run(move || replay(puzzle, &report, &solvers))
        .await??;
    let GameJson {
        task,
        count,
        solved,
        millis,
        hinted,
        ..
    } = game.summary;
    if solved {
        let moves = game.moves.clone();
        let win = TaskResult {
            task,
            moves,
            millis,
            hinted,
        };
        site.store.offer_result(pupil.id, win).await??;
    }
    site.live_games.put(pupil.id, game);
    Ok(Json(Receipt {
        task,
        count,
        solved,
    }))
}

fn replay(
    puzzle: Puzzle,
    report: &GameReport,
    solvers: &SolverCache,
) -> Result<LiveGame, ApiError> {
    let moves = parse_pairs(&report.moves)
        .map_err(|error| ApiError::new(ErrorCode::UnreadableMoves, error))?;
    if moves.len() > MAX_GAME_MOVES {
        let why = format!(
            "A game in a class has up to {} moves.",
            grouped(MAX_GAME_MOVES)
        );
        return Err(ApiError::new(ErrorCode::GameTooLong, why));
    }
    let review = solvers
        .review(puzzle, moves)
        .map_err(|error| ApiError::new(ErrorCode::IllegalMove, error))?;
    Ok(LiveGame::new(report, &review))
}

impl From<JoinRefusal> for ApiError {
    fn from(refusal: JoinRefusal) -> Self {
        match refusal {
            JoinRefusal::NoClass => no_class(),
            JoinRefusal::Closed => {
                let why = "This class is closed to new pupils. Ask your teacher to open it.";
                Self::new(ErrorCode::ClassClosed, why)
            }
            JoinRefusal::Full => {
                let why = format!("This class is full. It holds up to {MAX_PUPILS} pupils.");
                Self::new(ErrorCode::ClassFull, why)
            }
        }
    }
}

impl From<ResultRefusal> for ApiError {
    fn from(refusal: ResultRefusal) -> Self {
        match refusal {
            ResultRefusal::NoPupil => not_a_pupil(),
            ResultRefusal::NoRoom => {
                let moves = grouped(MAX_PUPIL_MOVES);
                let why = format!("A class keeps up to {moves} moves of each pupil’s wins.");
                Self::new(ErrorCode::PupilFull, why)
            }
        }
    }
}
