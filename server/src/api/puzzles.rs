//! Counting, solving and checking.

use app::pages::Fields;
use axum::Json;
use axum::body::{Body, Bytes};
use axum::extract::State;
use axum::http::Uri;
use axum::response::{IntoResponse, Response};
use hanoi::words::{counted, grouped, quoted};
use hanoi::{Disk, ParameterError, Parameters, Solution, whole_number};
use serde::{Deserialize, Serialize};

use super::body::{self, PuzzleFields, Text};
use crate::error::Refusal;
use crate::pages::fields;
use crate::workers::Workers;

const USUAL_PAGE: u128 = 1000;
const LONGEST_PAGE: u128 = 10_000;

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
}

pub async fn count(State(workers): State<Workers>, uri: Uri) -> Result<Response, Refusal> {
    let count = move || {
        let fields = fields(&uri);
        let (minimum, proved) = fields.puzzle().count()?;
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

pub async fn solve(State(workers): State<Workers>, uri: Uri) -> Result<Response, Refusal> {
    workers
        .run(move || Ok(Json(page_of_moves(&fields(&uri))?).into_response()))
        .await?
}

pub async fn check(State(workers): State<Workers>, body: Body) -> Result<Response, Refusal> {
    let check = |bytes: Bytes| {
        let ToCheck { puzzle, moves } = body::parse(&bytes)?;
        drop(bytes);
        let verdict = hanoi::check(&puzzle.unwrap_or_default().parameters(), &moves.0)?;
        Ok(Json(verdict).into_response())
    };
    workers.run_on(workers.receive(body).await?, check).await?
}

fn page_of_moves(fields: &Fields) -> Result<Answer, Refusal> {
    let number = |name: &str, usual: u128| match fields.get(name).trim() {
        "" => Ok(usual),
        text => whole_number(text).map_err(|error| Refusal::bad_parameter(name, error)),
    };
    let reading = fields.puzzle().read()?;
    let solution = Solution::of(&reading.puzzle).map_err(ParameterError::from)?;
    let (skip, limit) = (number("skip", 0)?, number("limit", USUAL_PAGE)?);
    if limit > LONGEST_PAGE {
        let why = format!("One page holds up to {} moves.", grouped(LONGEST_PAGE));
        return Err(Refusal::bad_parameter("limit", why));
    }
    if skip > solution.len() {
        let why = format!("The solution has only {}.", counted(solution.len(), "move"));
        return Err(Refusal::bad_parameter("skip", why));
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
        .chain(unknown.map(|name| format!("The parameter {} was ignored.", quoted(name))))
        .collect()
}
