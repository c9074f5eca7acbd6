//! The address of each page.

use std::sync::Arc;

use app::pages::{self, Fields, Page, Request, teaching};
use axum::Router;
use axum::extract::State;
use axum::http::header::CACHE_CONTROL;
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::{get, post};

use crate::error::Refusal;
use crate::origin::Origin;
use crate::page_cache::PageCache;
use crate::workers::Workers;
use crate::{Site, assets, session, upload};

pub type Render = fn(&Request) -> Page;

const PAGES: [(&str, Render); 12] = [
    ("/", pages::play),
    ("/play", pages::play),
    ("/learn", pages::learn),
    ("/strategies", pages::strategies),
    ("/solver", pages::solver),
    ("/calculator", pages::calculator),
    ("/check", pages::check),
    ("/review", pages::review),
    ("/teaching", teaching::lesson),
    ("/teaching/worksheet", teaching::worksheet),
    ("/teaching/cardboard", teaching::cardboard),
    ("/teaching/class", teaching::class),
];

pub fn routes() -> Router<Site> {
    let add = |router: Router<Site>, (path, render): (&str, Render)| {
        let cache = Arc::new(PageCache::default());
        let page =
            move |State(workers), origin, request| page(render, cache, workers, origin, request);
        router.route(path, get(page))
    };
    (PAGES.into_iter().fold(Router::new(), add))
        .route("/scores", get(scores))
        .route("/check", post(upload::check))
        .fallback(missing)
}

pub fn paths() -> impl Iterator<Item = &'static str> {
    PAGES.iter().map(|&(path, _)| path).chain(["/scores"])
}

pub fn fields(uri: &Uri) -> Fields {
    Fields::from_query(uri.query().unwrap_or_default())
}

pub fn request(origin: String, fields: Fields) -> Request {
    Request {
        assets: assets::FOLDER,
        origin,
        fields,
    }
}

/// Rendering is left to the workers, since a query may name a puzzle that takes a search.
async fn page(
    render: Render,
    cache: Arc<PageCache>,
    workers: Workers,
    Origin(origin): Origin,
    asked: axum::extract::Request,
) -> Result<Response, Refusal> {
    let (asked, _) = asked.into_parts();
    let fields = fields(&asked.uri);
    if fields.names().next().is_some() {
        return workers
            .run(move || respond(render(&request(origin, fields))))
            .await;
    }
    let kept = match cache.get(&origin) {
        Some(kept) => kept,
        None => {
            let keep = move || cache.keep(origin.clone(), render(&request(origin, fields)).html);
            workers.run(keep).await?
        }
    };
    Ok(kept.respond(&asked.headers))
}

pub fn respond(Page { status, html }: Page) -> Response {
    let status = StatusCode::from_u16(status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
    (status, [(CACHE_CONTROL, "no-cache")], Html(html)).into_response()
}

/// The same for everyone, but for whether to ask after a profile.
async fn scores(Origin(origin): Origin, headers: HeaderMap) -> Response {
    let has_cookie = session::token(&headers).is_some();
    respond(pages::scores(
        &request(origin, Fields::default()),
        has_cookie,
    ))
}

/// `/Learn/` is `/learn` as someone typed it from a whiteboard.
async fn missing(Origin(origin): Origin, uri: Uri) -> Response {
    let typed = uri.path().trim_end_matches('/');
    match paths().find(|path| path.eq_ignore_ascii_case(typed)) {
        Some(path) => {
            let query = uri.query().map(|query| format!("?{query}"));
            Redirect::permanent(&format!("{path}{}", query.unwrap_or_default())).into_response()
        }
        None => respond(pages::not_found(&request(origin, Fields::default()))),
    }
}
