//! Requests to our own API.

use gloo_net::http::{RequestBuilder, Response};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde::de::value::{Error, StrDeserializer};
use web_sys::AbortSignal;

use crate::error_code::ErrorCode;

/// A little longer than the server allows a request.
const TIMEOUT_MILLIS: u32 = 35_000;
/// An upload gets longer, enough for a line of 128 kbit/s.
const BYTES_PER_MILLI: usize = 16;
const PROFILE_HEADER: &str = "hanoi-profile";

#[derive(Clone, Debug, PartialEq)]
pub enum RequestError {
    /// There was no answer, or it was not the API's, as with a proxy's 502.
    Unreachable,
    Refused {
        cause: Cause,
        is_temporary: bool,
        /// The profile's owner has deleted it, or signed this browser out.
        is_revoked: bool,
    },
}

/// The `error` in a refusal's JSON.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Cause {
    /// Text, since a newer server may send a code that this page does not know.
    pub code: String,
    /// It is English.
    pub message: String,
}

impl Cause {
    pub fn known_code(&self) -> Option<ErrorCode> {
        ErrorCode::deserialize(StrDeserializer::<Error>::new(&self.code)).ok()
    }
}

impl RequestError {
    pub fn from_answer(status: u16, body: &str, is_revoked: bool) -> Self {
        #[derive(Deserialize)]
        struct Body {
            error: Cause,
        }
        serde_json::from_str(body).map_or(Self::Unreachable, |Body { error }| Self::Refused {
            cause: error,
            // The status says so even for an unknown code.
            is_temporary: matches!(status, 408 | 429 | 500..),
            is_revoked,
        })
    }

    pub fn is(&self, code: ErrorCode) -> bool {
        matches!(self, Self::Refused { cause, .. } if cause.known_code() == Some(code))
    }

    /// Whether the same request may work later.
    pub fn is_temporary(&self) -> bool {
        match *self {
            Self::Unreachable => true,
            Self::Refused { is_temporary, .. } => is_temporary,
        }
    }

    pub fn is_revoked(&self) -> bool {
        matches!(*self, Self::Refused { is_revoked, .. } if is_revoked)
    }
}

#[derive(Default)]
pub struct ApiRequest<'a> {
    pub method: &'static str,
    /// Under `/api/v1`.
    pub path: &'a str,
    /// A parameter's name and value.
    pub query: Option<(&'a str, &'a str)>,
    /// The profile that the page means. The server refuses if the cookie is another's.
    pub profile: Option<&'a str>,
    /// A class's key, or a pupil's token.
    pub bearer: Option<&'a str>,
    pub json: Option<String>,
}

impl ApiRequest<'_> {
    /// An answer with no body reads as `()`.
    pub async fn send<T: DeserializeOwned>(self) -> Result<T, RequestError> {
        let (response, text) = self.answer().await?;
        let text = if response.status() == 204 {
            "null"
        } else {
            &text
        };
        serde_json::from_str(text).or(Err(RequestError::Unreachable))
    }

    /// Gives the id of the profile that the answer names.
    pub async fn send_for_profile(self) -> Result<String, RequestError> {
        let (response, _) = self.answer().await?;
        (response.headers().get(PROFILE_HEADER)).ok_or(RequestError::Unreachable)
    }

    async fn answer(self) -> Result<(Response, String), RequestError> {
        let (response, text) = self.fetch().await.ok_or(RequestError::Unreachable)?;
        if response.ok() {
            return Ok((response, text));
        }
        let is_revoked = response.headers().has("hanoi-revoked");
        Err(RequestError::from_answer(
            response.status(),
            &text,
            is_revoked,
        ))
    }

    async fn fetch(self) -> Option<(Response, String)> {
        let upload_millis = self.json.as_ref().map_or(0, String::len) / BYTES_PER_MILLI;
        let timeout = AbortSignal::timeout_with_u32(TIMEOUT_MILLIS + upload_millis as u32);
        let mut request = RequestBuilder::new(&format!("/api/v1{}", self.path))
            .method(self.method.parse().ok()?)
            .query(self.query)
            .abort_signal(Some(&timeout));
        if let Some(profile) = self.profile {
            request = request.header(PROFILE_HEADER, profile);
        }
        if let Some(secret) = self.bearer {
            request = request.header("authorization", &format!("Bearer {secret}"));
        }
        let request = match self.json {
            Some(json) => request
                .header("content-type", "application/json")
                .body(json),
            None => request.build(),
        };
        let response = request.ok()?.send().await.ok()?;
        let text = response.text().await.ok()?;
        Some((response, text))
    }
}
