//! What a frame gets in place of a page that may not be framed, where a browser would show an error.

use app::pages::way_out_of_frame;
use app::text::Language;
use axum::Extension;
use axum::extract::Request;
use axum::http::header::{CACHE_CONTROL, VARY};
use axum::http::{HeaderValue, Method};
use axum::middleware::Next;
use axum::response::{Html, IntoResponse, Response};

use crate::http::headers::{EMBED, MayBeFramed};
use crate::http::origin::Origin;
use crate::routes::assets;

/// Browsers send it only over HTTPS.
const DESTINATION: &str = "sec-fetch-dest";

pub async fn lead_out_of_frames(Origin(origin): Origin, request: Request, next: Next) -> Response {
    let (language, path) = Language::split(request.uri().path());
    if path == EMBED
        || request.method() != Method::GET
        || path.starts_with("/api/")
        || path.starts_with("/assets/")
    {
        return next.run(request).await;
    }
    let is_framed =
        (request.headers().get(DESTINATION)).is_some_and(|it| it == "iframe" || it == "frame");
    let mut response = match request.uri().path_and_query().filter(|_| is_framed) {
        Some(address) => {
            let page =
                language.scope(|| way_out_of_frame(&format!("{origin}{address}"), &assets::FOLDER));
            (
                [(CACHE_CONTROL, "no-store")],
                Extension(MayBeFramed),
                Html(page),
            )
                .into_response()
        }
        None => next.run(request).await,
    };
    (response.headers_mut()).append(VARY, HeaderValue::from_static(DESTINATION));
    response
}
