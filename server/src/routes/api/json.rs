//! JSON bodies. A puzzle in one may be written in any way that a link allows.

use std::borrow::Cow;

use app::ErrorCode;
use app::variants::unplayable;
use hanoi::{Parameters, Puzzle};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use crate::http::body::limit_parameters;
use crate::http::error::ApiError;

/// JSON holds whole numbers exactly up to here.
const MAX_MILLIS: u64 = 1 << 53;

pub fn parse<T: for<'a> Deserialize<'a>>(bytes: &[u8]) -> Result<T, ApiError> {
    let text: Cow<'_, str> = hanoi::checker::decode(bytes);
    serde_json::from_str(&text)
        .map_err(|error| ApiError::new(ErrorCode::BadJson, format!("In the JSON body: {error}.")))
}

/// For a route whose body may be left out.
pub fn parse_or_default<T: for<'a> Deserialize<'a> + Default>(bytes: &[u8]) -> Result<T, ApiError> {
    match bytes.trim_ascii() {
        [] => Ok(T::default()),
        _ => parse(bytes).map(Option::unwrap_or_default),
    }
}

pub fn check_millis(millis: u64) -> Result<(), ApiError> {
    let too_long = || ApiError::bad_parameter("millis", "No game takes that long.");
    (millis < MAX_MILLIS).then_some(()).ok_or_else(too_long)
}

/// A string, or any other JSON value as it was written: `3`, or `[[3,2],[],[1]]`.
#[derive(Debug, Default)]
pub struct Text(pub String);

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let raw = Box::<RawValue>::deserialize(deserializer)?;
        Ok(Self(
            match serde_json::from_str::<Option<String>>(raw.get()) {
                Ok(text) => text.unwrap_or_default(),
                Err(_) => raw.get().into(),
            },
        ))
    }
}

/// A misspelt name is refused, or the answer would quietly be for another puzzle.
#[derive(Debug, Default, Deserialize)]
#[serde(
    default,
    deny_unknown_fields,
    expecting = "a puzzle, such as {\"disks\": 3}"
)]
pub struct PuzzleFields {
    disks: Text,
    from: Text,
    to: Text,
    towers: Text,
    rules: Text,
}

impl PuzzleFields {
    /// The puzzle, if the board can show it.
    pub fn playable(&self) -> Result<Puzzle, ApiError> {
        let puzzle = self.parameters()?.read()?.puzzle;
        match unplayable(&puzzle) {
            Some((name, why)) => Err(ApiError::bad_parameter(name, why)),
            None => Ok(puzzle),
        }
    }

    pub fn parameters(&self) -> Result<Parameters<'_>, ApiError> {
        limit_parameters(Parameters {
            disks: &self.disks.0,
            from: &self.from.0,
            to: &self.to.0,
            towers: &self.towers.0,
            rules: &self.rules.0,
        })
    }
}
