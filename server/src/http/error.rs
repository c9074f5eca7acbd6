//! The error that every route answers with.

use app::ErrorCode;
use app::pages::Failure;
use app::text::{InWords, Language};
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

/// It is sent as JSON, and kept in the response's extensions so that `show_errors` can make a page
/// of it instead.
#[derive(Clone, Debug)]
pub struct ApiError {
    pub code: ErrorCode,
    pub message: String,
    /// What a page says instead, in its own language.
    pub failure: Option<Failure>,
    /// Seconds until it is worth trying again.
    pub retry_after: Option<u64>,
}

impl ApiError {
    pub fn new(code: ErrorCode, message: impl ToString) -> Self {
        Self {
            code,
            message: shortened(message.to_string()),
            failure: None,
            retry_after: None,
        }
    }

    pub fn bad_parameter(name: &str, why: impl std::fmt::Display) -> Self {
        Self::new(ErrorCode::BadParameter, format!("{name}: {why}"))
    }
}

/// Cuts out the middle of a long message, where a library's error repeats its input.
fn shortened(message: String) -> String {
    if message.len() <= MAX_MESSAGE_BYTES {
        return message;
    }
    let kept = MAX_MESSAGE_BYTES / 4;
    let start = &message[..message.floor_char_boundary(kept)];
    let end = &message[message.ceil_char_boundary(message.len() - kept)..];
    format!("{start}…{end}")
}

/// The API gives the failure's English words.
impl From<Failure> for ApiError {
    fn from(failure: Failure) -> Self {
        let (code, retry_after) = match failure {
            Failure::Busy => (ErrorCode::Busy, Some(5)),
            Failure::StoreUnavailable { .. } => (ErrorCode::StoreUnavailable, Some(30)),
            Failure::TooManyClasses { seconds } => (ErrorCode::TooMany, Some(seconds)),
            Failure::Internal => (ErrorCode::Internal, None),
            Failure::TooSlow { .. } => (ErrorCode::TooSlow, None),
            Failure::CutShort | Failure::FormTooLarge { .. } => (ErrorCode::BadBody, None),
            Failure::TooLarge { .. } => (ErrorCode::TooLarge, None),
            Failure::ParameterTooLong { .. } => (ErrorCode::BadParameter, None),
            Failure::CrossSite => (ErrorCode::CrossSite, None),
        };
        Self {
            code,
            message: Language::english().scope(|| failure.in_words()),
            failure: Some(failure),
            retry_after,
        }
    }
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
            CheckError::Unreadable(error) => Self::new(ErrorCode::UnreadableMoves, error),
        }
    }
}

impl From<StoreError> for ApiError {
    fn from(error: StoreError) -> Self {
        let cause = error.in_brief();
        Failure::StoreUnavailable { cause }.into()
    }
}

impl From<WorkError> for ApiError {
    fn from(error: WorkError) -> Self {
        match error {
            WorkError::Busy => Failure::Busy.into(),
            WorkError::Panicked => Failure::Internal.into(),
        }
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let retry = AppendHeaders(self.retry_after.map(|seconds| (RETRY_AFTER, seconds)));
        let body = json!({ "error": { "code": self.code, "message": self.message } });
        (self.code.status(), retry, Extension(self), Json(body)).into_response()
    }
}
