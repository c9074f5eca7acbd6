//! What a component can learn of the request, and say about the response. Server only.

use http::header::LOCATION;
use http::{HeaderValue, StatusCode};
use leptos::prelude::*;
use leptos_axum::ResponseOptions;
use leptos_router::hooks::use_url;

use crate::urls::Fields;

/// The server provides this as context for every render.
#[derive(Clone, Debug, Default)]
pub struct RequestContext {
    /// The folder that styles and scripts are served from, with no final slash.
    pub assets: &'static str,
    /// Where the site is, as in `https://example.org`. It may be the visitor's own text.
    pub origin: String,
    /// Whether a session cookie was sent. A page that reads this must be declared `reads_session`.
    pub has_session: bool,
}

/// The request's context, or a blank one while `leptos_axum` lists the routes.
pub(crate) fn use_request() -> RequestContext {
    use_context().unwrap_or_default()
}

/// The address of a file from `public`, a style sheet or a wasm bundle.
pub(crate) fn asset(name: &str) -> String {
    format!("{}/{name}", use_request().assets)
}

/// The router's query. Its own `use_query_map` decodes twice, and would read `%2541` as `A`.
pub(crate) fn use_fields() -> Fields {
    use_url().with_untracked(|url| Fields::from_query(url.search()))
}

pub(crate) fn set_status(status: StatusCode) {
    expect_context::<ResponseOptions>().set_status(status);
}

/// `leptos_axum::redirect` sets the status only for a client that asks for HTML.
pub(crate) fn redirect(address: &str) {
    if let Ok(address) = HeaderValue::from_str(address) {
        expect_context::<ResponseOptions>().insert_header(LOCATION, address);
        set_status(StatusCode::FOUND);
    }
}
