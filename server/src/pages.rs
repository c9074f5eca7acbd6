//! The address of each page.

use app::pages::{self, Fields, Page, Request, teaching};
use axum::Router;
use axum::extract::State;
use axum::http::header::{CACHE_CONTROL, HOST};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::{get, post};

use crate::workers::Workers;
use crate::{Site, assets, session, upload};

pub type Render = fn(&Request) -> Page;

/// Whether a query can make a page slow to render.
#[derive(Clone, Copy)]
enum Cost {
    Light,
    Heavy,
    /// A query may name a puzzle that takes a search.
    HeavyWithQuery,
}

const PAGES: [(&str, Render, Cost); 12] = [
    ("/", pages::play, Cost::HeavyWithQuery),
    ("/play", pages::play, Cost::HeavyWithQuery),
    ("/learn", pages::learn, Cost::Light),
    ("/strategies", pages::strategies, Cost::Heavy),
    ("/solver", pages::solver, Cost::Heavy),
    ("/calculator", pages::calculator, Cost::Heavy),
    ("/check", pages::check, Cost::Heavy),
    ("/review", pages::review, Cost::Light),
    ("/teaching", teaching::lesson, Cost::Light),
    ("/teaching/worksheet", teaching::worksheet, Cost::Heavy),
    ("/teaching/cardboard", teaching::cardboard, Cost::Light),
    ("/teaching/class", teaching::class, Cost::Heavy),
];

pub fn routes() -> Router<Site> {
    let add = |router: Router<Site>, (path, render, cost): (&str, Render, Cost)| {
        let page = move |State(workers): State<Workers>, uri: Uri, headers: HeaderMap| async move {
            let (origin, has_query) = (origin(&headers), uri.query().is_some());
            let respond = move || {
                respond(render(&Request {
                    origin,
                    ..request(fields(&uri))
                }))
            };
            match cost {
                Cost::Light => Ok(respond()),
                Cost::HeavyWithQuery if !has_query => Ok(respond()),
                Cost::Heavy | Cost::HeavyWithQuery => workers.run(respond).await,
            }
        };
        router.route(path, get(page))
    };
    (PAGES.into_iter().fold(Router::new(), add))
        .route("/scores", get(scores))
        .route("/check", post(upload::check))
        .fallback(missing)
}

pub fn fields(uri: &Uri) -> Fields {
    Fields::from_query(uri.query().unwrap_or_default())
}

pub fn request(fields: Fields) -> Request {
    let assets = assets::FOLDER;
    Request {
        assets,
        origin: String::new(),
        fields,
    }
}

fn origin(headers: &HeaderMap) -> String {
    let scheme = if session::is_https(headers) {
        "https"
    } else {
        "http"
    };
    let host = headers.get(HOST).and_then(|host| host.to_str().ok());
    format!("{scheme}://{}", host.unwrap_or("localhost"))
}

pub fn respond(Page { status, html }: Page) -> Response {
    let status = StatusCode::from_u16(status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
    (status, [(CACHE_CONTROL, "no-cache")], Html(html)).into_response()
}

/// The same for everyone, but for whether to ask after a profile.
async fn scores(headers: HeaderMap) -> Response {
    let has_cookie = session::token(&headers).is_some();
    respond(pages::scores(&request(Fields::default()), has_cookie))
}

/// `/Learn/` is `/learn` as someone typed it from a whiteboard.
async fn missing(uri: Uri) -> Response {
    let typed = uri.path().trim_end_matches('/');
    let mut paths = PAGES.iter().map(|&(path, ..)| path).chain(["/scores"]);
    match paths.find(|path| path.eq_ignore_ascii_case(typed)) {
        Some(path) => {
            let query = uri.query().map(|query| format!("?{query}"));
            Redirect::permanent(&format!("{path}{}", query.unwrap_or_default())).into_response()
        }
        None => respond(pages::not_found(&request(Fields::default()))),
    }
}
