//! What a teacher does with a class.

use app::ErrorCode;
use app::classes::wire::{ClassChange, ClassJson, Plan, TaskMoves};
use app::classes::{Aid, ClassCode, MAX_TASKS, Task};
use app::pages::Failure;
use axum::body::Body;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::IntoResponse;
use axum::routing::{delete, get, post};
use axum::{Json, Router};
use hanoi::notation::write_pairs;
use hanoi::words::quoted;
use serde::Deserialize;
use serde_json::json;
use serde_json::value::RawValue;

use super::json::{PuzzleFields, parse};
use crate::auth::class::Teacher;
use crate::auth::secrets::{Token, class_code_hash, new_class_code};
use crate::http::body::read_small;
use crate::http::error::ApiError;
use crate::http::rate_limit::ClientAddress;
use crate::site::Site;
use crate::store::PupilId;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with a list of tasks")]
struct NewClass {
    tasks: Vec<Box<RawValue>>,
    #[serde(default)]
    hide: Vec<Aid>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LevelFields {
    level: String,
}

pub fn routes() -> Router<Site> {
    Router::new()
        .route("/v1/classes", post(create))
        .route("/v1/classes/{code}", get(show).patch(change).delete(remove))
        .route("/v1/classes/{code}/pupils/{id}", delete(remove_pupil))
        .route("/v1/classes/{code}/pupils/{id}/games/{task}", get(moves))
}

/// Makes a class, and gives its code and its key.
pub async fn start(
    site: &Site,
    client: ClientAddress,
    plan: &Plan,
) -> Result<(ClassCode, Token), ApiError> {
    site.class_limit.take(client).map_err(|error| {
        let seconds = error.retry_after.unwrap_or_default();
        let failure = Some(Failure::TooManyClasses { seconds });
        ApiError { failure, ..error }
    })?;
    let key = Token::new();
    loop {
        let code = new_class_code();
        if (site
            .store
            .create_class(class_code_hash(code), key.hash(), plan))
        .await?
        {
            return Ok((code, key));
        }
    }
}

async fn create(
    State(site): State<Site>,
    client: ClientAddress,
    body: Body,
) -> Result<impl IntoResponse, ApiError> {
    let NewClass { tasks, mut hide } = parse(&read_small(body).await?)?;
    if !(1..=MAX_TASKS).contains(&tasks.len()) {
        let why = format!(
            "A class has 1 to {MAX_TASKS} tasks. This has {}.",
            tasks.len()
        );
        return Err(ApiError::bad_parameter("tasks", why));
    }
    let task = |(index, fields): (usize, Box<RawValue>)| {
        read_task(fields.get())
            .map_err(|error| ApiError::bad_parameter(&format!("tasks[{index}]"), error.message))
    };
    let tasks = tasks
        .into_iter()
        .enumerate()
        .map(task)
        .collect::<Result<_, _>>()?;
    hide.sort();
    hide.dedup();
    let (code, key) = start(&site, client, &Plan { tasks, hide }).await?;
    let answer = json!({ "code": code.to_string(), "key": key.0 });
    Ok((StatusCode::CREATED, Json(answer)))
}

fn read_task(json: &str) -> Result<Task, ApiError> {
    match serde_json::from_str(json) {
        Ok(LevelFields { level }) => Task::of_level(&level).ok_or_else(|| {
            let why = format!("The course has no level called {}.", quoted(&level));
            ApiError::bad_parameter("level", why)
        }),
        Err(_) => parse::<PuzzleFields>(json.as_bytes())?
            .playable()
            .map(Task::of_puzzle),
    }
}

async fn show(
    State(site): State<Site>,
    Teacher(class): Teacher,
) -> Result<Json<ClassJson>, ApiError> {
    let mut pupils = site.store.pupils(class.id).await?;
    for pupil in &mut pupils {
        let (class, number) = (class.id, pupil.id);
        site.live_games.add_to(PupilId { class, number }, pupil);
    }
    Ok(Json(ClassJson {
        open: class.is_open,
        revealed: class.is_revealed,
        plan: class.plan,
        pupils,
    }))
}

async fn change(
    State(site): State<Site>,
    Teacher(class): Teacher,
    body: Body,
) -> Result<StatusCode, ApiError> {
    let change: ClassChange = parse(&read_small(body).await?)?;
    site.store.change_class(class.id, change).await?;
    Ok(StatusCode::NO_CONTENT)
}

async fn remove(State(site): State<Site>, Teacher(class): Teacher) -> Result<StatusCode, ApiError> {
    site.store.delete_class(class.id).await?;
    site.live_games.forget(|pupil| pupil.class == class.id);
    Ok(StatusCode::NO_CONTENT)
}

async fn remove_pupil(
    State(site): State<Site>,
    Teacher(class): Teacher,
    path: Result<Path<(String, u32)>, PathRejection>,
) -> Result<StatusCode, ApiError> {
    let (class, Path((_, number))) = (class.id, path.map_err(not_numbers)?);
    let pupil = PupilId { class, number };
    site.store.remove_pupil(pupil).await?;
    site.live_games.forget(|&other| other == pupil);
    Ok(StatusCode::NO_CONTENT)
}

async fn moves(
    State(site): State<Site>,
    Teacher(class): Teacher,
    path: Result<Path<(String, u32, usize)>, PathRejection>,
) -> Result<Json<TaskMoves>, ApiError> {
    let (class, Path((_, number, task))) = (class.id, path.map_err(not_numbers)?);
    let pupil = PupilId { class, number };
    let best = site.store.best_moves(pupil, task).await?;
    Ok(Json(TaskMoves {
        best: best.map(|moves| write_pairs(&moves)),
        latest: (site.live_games.get(pupil, task)).map(|game| write_pairs(&game.moves)),
    }))
}

fn not_numbers(_: PathRejection) -> ApiError {
    let why = "In this route, a pupil and a task are whole numbers.";
    ApiError::new(ErrorCode::NotFound, why)
}
