//! The error that every route answers with.

use app::pages::Failure;
use app::text::{InWords, Language};
use axum::http::StatusCode;
use axum::http::header::RETRY_AFTER;
use axum::response::{AppendHeaders, IntoResponse, Response};
use axum::{Extension, Json};
use hanoi::checker::CheckError;
use hanoi::notation::ParameterError;
use serde_json::json;

use crate::store::StoreError;
use crate::workers::WorkError;

/// Longer than any message of our own.
const MAX_MESSAGE_BYTES: usize = 600;

/// It is sent as JSON. It also rides in the response's extensions, so that a route for people can
/// show it as a page instead.
#[derive(Clone, Debug)]
pub struct ApiError {
    pub status: StatusCode,
    code: &'static str,
    pub message: String,
    /// What a page says instead, in its own language.
    pub failure: Option<Failure>,
    /// Seconds until it is worth trying again.
    pub retry_after: Option<u64>,
}

impl ApiError {
    pub fn new(status: StatusCode, code: &'static str, message: impl ToString) -> Self {
        Self {
            status,
            code,
            message: shortened(message.to_string()),
            failure: None,
            retry_after: None,
        }
    }

    /// For what a page may meet too. The API's message is the English one.
    pub fn of(status: StatusCode, code: &'static str, failure: Failure) -> Self {
        let message = Language::english().scope(|| failure.in_words());
        Self::new(status, code, message).shown_as(failure)
    }

    pub fn shown_as(self, failure: Failure) -> Self {
        let failure = Some(failure);
        Self { failure, ..self }
    }

    pub fn bad_request(code: &'static str, message: impl ToString) -> Self {
        Self::new(StatusCode::BAD_REQUEST, code, message)
    }

    pub fn bad_parameter(name: &str, why: impl std::fmt::Display) -> Self {
        Self::bad_request("bad_parameter", format!("{name}: {why}"))
    }

    pub fn retry_after(self, seconds: u64) -> Self {
        let retry_after = Some(seconds);
        Self {
            retry_after,
            ..self
        }
    }
}

/// A library's error may repeat any amount of its input. What it has to say is at the two ends.
fn shortened(message: String) -> String {
    if message.len() <= MAX_MESSAGE_BYTES {
        return message;
    }
    let kept = MAX_MESSAGE_BYTES / 4;
    let start = &message[..message.floor_char_boundary(kept)];
    let end = &message[message.ceil_char_boundary(message.len() - kept)..];
    format!("{start}…{end}")
}

impl From<ParameterError> for ApiError {
    fn from(error: ParameterError) -> Self {
        Self::bad_parameter(error.parameter(), error)
    }
}

impl From<CheckError> for ApiError {
    fn from(error: CheckError) -> Self {
        match error {
            CheckError::Puzzle(error) => error.into(),
            CheckError::Unreadable(error) => Self::bad_request("unreadable_moves", error),
        }
    }
}

impl From<StoreError> for ApiError {
    fn from(error: StoreError) -> Self {
        let cause = error.in_brief();
        let why = Failure::StoreUnavailable { cause };
        Self::of(StatusCode::SERVICE_UNAVAILABLE, "store_unavailable", why).retry_after(30)
    }
}

impl From<WorkError> for ApiError {
    fn from(error: WorkError) -> Self {
        match error {
            WorkError::Busy => {
                Self::of(StatusCode::SERVICE_UNAVAILABLE, "busy", Failure::Busy).retry_after(5)
            }
            WorkError::Panicked => Self::of(
                StatusCode::INTERNAL_SERVER_ERROR,
                "internal",
                Failure::Internal,
            ),
        }
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let retry = AppendHeaders(self.retry_after.map(|seconds| (RETRY_AFTER, seconds)));
        let body = json!({ "error": { "code": self.code, "message": self.message } });
        (self.status, retry, Extension(self), Json(body)).into_response()
    }
}
