//! Counting, solving and checking.

use app::urls::Fields;
use axum::Json;
use axum::body::Body;
use axum::extract::State;
use axum::response::{IntoResponse, Response};
use hanoi::checker::{Strictness, check_parameters};
use hanoi::notation::{ParameterError, whole_number};
use hanoi::puzzle::Disk;
use hanoi::words::{counted, grouped, quoted};
use hanoi::{Parameters, SolverCache};
use serde::{Deserialize, Serialize};

use super::json;
use super::json::{PuzzleFields, Text};
use crate::http::body::{MAX_BYTES, read_large};
use crate::http::error::ApiError;
use crate::http::query::Query;
use crate::site::Site;
use crate::workers::MAX_QUICK_TEXT_BYTES;

const DEFAULT_LIMIT: u128 = 1000;
const MAX_LIMIT: u128 = 10_000;

#[derive(Serialize)]
struct Answer {
    minimum: String,
    proved: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<NumberedMove>>,
    /// How the puzzle was read, where there was a choice.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<String>,
}

#[derive(Serialize)]
struct NumberedMove {
    #[serde(rename = "move")]
    number: String,
    disk: Disk,
    from: char,
    to: char,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with puzzle and moves")]
struct ToCheck {
    puzzle: Option<PuzzleFields>,
    moves: Text,
    strict: Option<bool>,
}

pub async fn count(State(site): State<Site>, Query(fields): Query) -> Result<Response, ApiError> {
    let workers = site.queues.for_fields(&fields);
    let count = move || {
        let (minimum, proved) = fields.puzzle().count(&site.solvers)?;
        let answer = Answer {
            minimum: minimum.to_string(),
            proved,
            moves: None,
            notes: notes(&fields),
        };
        Ok(Json(answer).into_response())
    };
    workers.run(count).await?
}

pub async fn solve(State(site): State<Site>, Query(fields): Query) -> Result<Response, ApiError> {
    (site.queues.for_fields(&fields))
        .run(move || Ok(Json(page_of_moves(&fields, &site.solvers)?).into_response()))
        .await?
}

pub async fn check(State(site): State<Site>, body: Body) -> Result<Response, ApiError> {
    let bytes = read_large(body, MAX_BYTES, &site.request_budget).await?;
    let workers = if bytes.len() <= MAX_QUICK_TEXT_BYTES {
        let ToCheck { puzzle, .. } = json::parse(&bytes)?;
        site.queues
            .for_puzzle(puzzle.unwrap_or_default().parameters()?)
    } else {
        site.queues.for_long_text(bytes.len())
    };
    let check = move || {
        let ToCheck {
            puzzle,
            moves,
            strict,
        } = json::parse(&bytes)?;
        drop(bytes);
        let verdict = check_parameters(
            &puzzle.unwrap_or_default().parameters()?,
            &moves.0,
            Strictness::strict_if(strict == Some(true)),
            &site.solvers,
        )?;
        Ok(Json(verdict).into_response())
    };
    workers.run(check).await?
}

fn page_of_moves(fields: &Fields, solvers: &SolverCache) -> Result<Answer, ApiError> {
    let number = |name: &str, default: u128| match fields.get(name).trim() {
        "" => Ok(default),
        text => whole_number(text).map_err(|error| ApiError::bad_parameter(name, error)),
    };
    let reading = fields.puzzle().read()?;
    let solution = solvers
        .solution(&reading.puzzle)
        .map_err(ParameterError::from)?;
    let (skip, limit) = (number("skip", 0)?, number("limit", DEFAULT_LIMIT)?);
    if limit > MAX_LIMIT {
        let why = format!("One page holds up to {} moves.", grouped(MAX_LIMIT));
        return Err(ApiError::bad_parameter("limit", why));
    }
    if skip > solution.len() {
        let why = format!("The solution has only {}.", counted(solution.len(), "move"));
        return Err(ApiError::bad_parameter("skip", why));
    }
    let moves = (skip + 1..=skip + limit).zip(solution.moves_after(skip));
    let moves = moves.map(|(number, (disk, action))| NumberedMove {
        number: number.to_string(),
        disk,
        from: action.from.letter(),
        to: action.to.letter(),
    });
    Ok(Answer {
        minimum: solution.len().to_string(),
        proved: solution.is_proved(),
        moves: Some(moves.collect()),
        notes: notes(fields),
    })
}

fn notes(fields: &Fields) -> Vec<String> {
    let is_known =
        |name: &&str| Parameters::NAMES.contains(name) || ["skip", "limit"].contains(name);
    let reading = fields.puzzle().read().into_iter();
    let unknown = fields.names().filter(|name| !is_known(name));
    (reading.flat_map(|reading| reading.notes))
        .map(|note| note.to_string())
        .chain(unknown.map(|name| format!("The parameter {} was ignored.", quoted(name))))
        .collect()
}
