//! Requests to our own API.

use leptos::prelude::window;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, Headers, RequestInit, Response};

use super::json;

/// A little longer than the server allows a request.
const PATIENCE_MILLIS: u32 = 35_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    /// 0 if what answered was not the site.
    pub status: u16,
    pub message: String,
}

impl Failure {
    fn unreachable() -> Self {
        let message = "The site can’t be reached just now.".into();
        Self { status: 0, message }
    }

    /// Whether the same request may work later.
    pub fn may_pass(&self) -> bool {
        matches!(self.status, 0 | 408 | 429 | 500..)
    }
}

#[derive(Default)]
pub struct Call<'a> {
    pub method: &'static str,
    /// Under `/api/v1`.
    pub path: &'static str,
    /// The server refuses if the cookie is for any other.
    pub profile: Option<&'a str>,
    pub json: Option<String>,
}

impl Call<'_> {
    /// An answer with no body reads as `()`.
    pub async fn send<T: DeserializeOwned>(self) -> Result<T, Failure> {
        #[derive(Deserialize)]
        struct Refusal {
            error: Cause,
        }
        #[derive(Deserialize)]
        struct Cause {
            message: String,
        }

        let (status, text) = self.fetch().await.map_err(|_| Failure::unreachable())?;
        if let ..300 = status {
            let text = if status == 204 { "null" } else { &text };
            return json::read(text).ok_or_else(Failure::unreachable);
        }
        let refusal = json::read(&text).ok_or_else(Failure::unreachable)?;
        let Refusal {
            error: Cause { message },
        } = refusal;
        Err(Failure { status, message })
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
        request.set_signal(Some(&AbortSignal::timeout_with_u32(PATIENCE_MILLIS)));
        let sent = window().fetch_with_str_and_init(&format!("/api/v1{}", self.path), &request);
        let response: Response = JsFuture::from(sent).await?.unchecked_into();
        let text = JsFuture::from(response.text()?).await?;
        Ok((response.status(), text.as_string().unwrap_or_default()))
    }
}
