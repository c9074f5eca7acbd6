//! Requests to our own API.

use leptos::prelude::window;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, Headers, RequestInit, Response};

/// A little longer than the server allows a request.
const TIMEOUT_MILLIS: u32 = 35_000;

#[derive(Clone, Debug, PartialEq)]
pub struct RequestError {
    /// 0 if there was no answer, or it was not the site's JSON.
    pub status: u16,
    pub message: String,
}

impl RequestError {
    fn unreachable() -> Self {
        let message = "The site can’t be reached just now.".into();
        Self { status: 0, message }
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
    pub path: &'static str,
    /// The profile that the page means. The server refuses if the cookie is another's.
    pub profile: Option<&'a str>,
    pub json: Option<String>,
}

impl ApiRequest<'_> {
    /// An answer with no body reads as `()`.
    pub async fn send<T: DeserializeOwned>(self) -> Result<T, RequestError> {
        #[derive(Deserialize)]
        struct ErrorBody {
            error: Cause,
        }
        #[derive(Deserialize)]
        struct Cause {
            message: String,
        }

        let (status, text) = self
            .fetch()
            .await
            .map_err(|_| RequestError::unreachable())?;
        if let ..300 = status {
            let text = if status == 204 { "null" } else { &text };
            return serde_json::from_str(text).map_err(|_| RequestError::unreachable());
        }
        let body = serde_json::from_str(&text).map_err(|_| RequestError::unreachable())?;
        let ErrorBody {
            error: Cause { message },
        } = body;
        Err(RequestError { status, message })
    }

    async fn fetch(self) -> Result<(u16, String), JsValue> {
        let (request, headers) = (RequestInit::new(), Headers::new()?);
        if let Some(profile) = self.profile {
            headers.set("hanoi-profile", profile)?;
        }
        if let Some(json) = self.json {
            headers.set("content-type", "application/json")?;
            request.set_body(&json.into());
        }
        request.set_method(self.method);
        request.set_headers(&headers);
        request.set_signal(Some(&AbortSignal::timeout_with_u32(TIMEOUT_MILLIS)));
        let sent = window().fetch_with_str_and_init(&format!("/api/v1{}", self.path), &request);
        let response: Response = JsFuture::from(sent).await?.unchecked_into();
        let text = JsFuture::from(response.text()?).await?;
        Ok((response.status(), text.as_string().unwrap_or_default()))
    }
}
