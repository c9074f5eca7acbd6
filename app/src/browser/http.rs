//! Requests to our own API.

use leptos::prelude::window;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, Headers, RequestInit, Response};

/// A little longer than the server allows a request.
const TIMEOUT_MILLIS: u32 = 35_000;
/// An upload gets longer, enough for a line of 128 kbit/s.
const BYTES_PER_MILLI: usize = 16;
const PROFILE_HEADER: &str = "hanoi-profile";

#[derive(Clone, Debug, PartialEq)]
pub struct RequestError {
    /// 0 if there was no answer, or it was not the site's JSON.
    pub status: u16,
    pub code: String,
    /// The API's own, which is English.
    pub message: String,
    /// The profile's owner has deleted it, or signed this browser out.
    pub is_revoked: bool,
}

impl RequestError {
    fn unreachable() -> Self {
        Self {
            status: 0,
            code: String::new(),
            message: String::new(),
            is_revoked: false,
        }
    }

    /// Whether the same request may work later.
    pub fn is_temporary(&self) -> bool {
        matches!(self.status, 0 | 408 | 429 | 500..)
    }
}

#[derive(Default)]
pub struct ApiRequest<'a> {
    pub method: &'static str,
    /// Under `/api/v1`.
    pub path: &'a str,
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
        serde_json::from_str(text).map_err(|_| RequestError::unreachable())
    }

    /// Gives the id of the profile that the answer names.
    pub async fn send_for_profile(self) -> Result<String, RequestError> {
        header(&self.answer().await?.0, PROFILE_HEADER).ok_or_else(RequestError::unreachable)
    }

    async fn answer(self) -> Result<(Response, String), RequestError> {
        #[derive(Deserialize)]
        struct ErrorBody {
            error: Cause,
        }
        #[derive(Deserialize)]
        struct Cause {
            code: String,
            message: String,
        }

        let (response, text) = self
            .fetch()
            .await
            .map_err(|_| RequestError::unreachable())?;
        let status = response.status();
        if status < 300 {
            return Ok((response, text));
        }
        let body = serde_json::from_str(&text).map_err(|_| RequestError::unreachable())?;
        let ErrorBody {
            error: Cause { code, message },
        } = body;
        Err(RequestError {
            status,
            code,
            message,
            is_revoked: header(&response, "hanoi-revoked").is_some(),
        })
    }

    async fn fetch(self) -> Result<(Response, String), JsValue> {
        let (request, headers) = (RequestInit::new(), Headers::new()?);
        if let Some(profile) = self.profile {
            headers.set(PROFILE_HEADER, profile)?;
        }
        if let Some(secret) = self.bearer {
            headers.set("authorization", &format!("Bearer {secret}"))?;
        }
        let mut timeout = TIMEOUT_MILLIS;
        if let Some(json) = self.json {
            timeout += (json.len() / BYTES_PER_MILLI) as u32;
            headers.set("content-type", "application/json")?;
            request.set_body(&json.into());
        }
        request.set_method(self.method);
        request.set_headers(&headers);
        request.set_signal(Some(&AbortSignal::timeout_with_u32(timeout)));
        let sent = window().fetch_with_str_and_init(&format!("/api/v1{}", self.path), &request);
        let response: Response = JsFuture::from(sent).await?.unchecked_into();
        let text = JsFuture::from(response.text()?).await?;
        Ok((response, text.as_string().unwrap_or_default()))
    }
}

fn header(response: &Response, name: &str) -> Option<String> {
    response.headers().get(name).ok()?
}
