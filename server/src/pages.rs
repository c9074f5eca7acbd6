//! The address of each page.

use std::collections::HashMap;

use app::pages::{self, Page, Request};
use axum::Router;
use axum::extract::Query;
use axum::http::header::CACHE_CONTROL;
use axum::http::{StatusCode, Uri};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::get;

use crate::assets;

type Render = fn(&Request) -> Page;

const PAGES: [(&str, Render); 3] = [
    ("/", pages::play),
    ("/play", pages::play),
    ("/learn", pages::learn),
];

pub fn routes() -> Router {
    let add = |router: Router, (path, render): (&str, Render)| {
        router.route(
            path,
            get(move |Query(query)| async move { respond(render, query) }),
        )
    };
    PAGES.into_iter().fold(Router::new(), add).fallback(missing)
}

/// `/Learn/` is `/learn` as someone typed it from a whiteboard.
async fn missing(uri: Uri) -> Response {
    let typed = uri.path().trim_end_matches('/');
    match PAGES
        .iter()
        .find(|(path, _)| path.eq_ignore_ascii_case(typed))
    {
        Some((path, _)) => {
            let query = uri.query().map(|query| format!("?{query}"));
            Redirect::permanent(&format!("{path}{}", query.unwrap_or_default())).into_response()
        }
        None => respond(pages::not_found, HashMap::new()),
    }
}

fn respond(render: Render, query: HashMap<String, String>) -> Response {
    let assets = assets::FOLDER;
    let Page { status, html } = render(&Request { assets, query });
    let status = StatusCode::from_u16(status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
    (status, [(CACHE_CONTROL, "no-cache")], Html(html)).into_response()
}
