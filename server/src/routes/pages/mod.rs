//! The routes of the Leptos app.

mod cache;
mod error;
pub mod framed;
mod kept;
mod new_class;
mod render;
mod upload;

use std::sync::Arc;

use app::classes::ClassCode;
use app::pages::PAGES;
use app::text::Language;
use app::urls::Fields;
use axum::body::Body;
use axum::extract::{OriginalUri, Request, State};
use axum::http::header::{CACHE_CONTROL, VARY};
use axum::http::request::Parts;
use axum::http::{HeaderValue, StatusCode, Uri};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::post;
use axum::{Extension, Router};
use leptos_axum::{LeptosRoutes, generate_route_list};
use percent_encoding::{CONTROLS, percent_decode_str, utf8_percent_encode};

use crate::auth::session;
use crate::http::error::ApiError;
use crate::http::origin::Origin;
use crate::http::query::Query;
use crate::site::Site;
use cache::PageCache;
pub use error::show_errors;
use render::NO_PAGE;
pub use render::PageRequest;

pub fn routes() -> Router<Site> {
    let cache = Arc::new(PageCache::default());
    let page = move |State(site), Extension(language), Origin(origin), Query(fields), request| {
        page(site, cache, language, origin, fields, request)
    };
    Router::new()
        .leptos_routes_with_handler(generate_route_list(app::shell), page)
        .route("/check", post(upload::check))
        .route("/teaching/class", new_class::route())
        .fallback(not_found)
}

async fn page(
    site: Site,
    cache: Arc<PageCache>,
    language: Language,
    origin: String,
    fields: Fields,
    request: Request,
) -> Result<Response, ApiError> {
    // `/es` is outside its service worker's scope, so it would not open offline.
    let asked = request.extensions().get::<OriginalUri>();
    if asked.is_some_and(|asked| asked.path() == language.address("")) {
        return Ok(redirect(language, "/", request.uri()));
    }
    let (Parts { uri, headers, .. }, _) = request.into_parts();
    let declared = PAGES.iter().find(|page| page.matches(uri.path()));
    let reads_session = declared.is_some_and(|page| page.reads_session);
    let has_session = reads_session && session::token(&headers).is_some();
    let key = (declared.and_then(|page| page.path.as_deref()))
        .filter(|_| uri.query().is_none_or(str::is_empty))
        .map(|path| (language.code(), path, has_session));
    let mut response = match key.and_then(|key| cache.get(&origin, key)) {
        Some(page) => page.respond(&headers),
        None => {
            let workers = match declared {
                Some(page) if page.is_slow => &site.queues.slow,
                _ => site.queues.for_fields(&fields),
            };
            let page = PageRequest {
                has_session,
                ..PageRequest::new(language, uri, origin.clone(), site.solvers)
            };
            let render = move || match (page.render_blocking(()), key) {
                (html, Some(key)) if html.status() == StatusCode::OK => {
                    (cache.insert(origin, key, html.into_body())).respond(&headers)
                }
                (html, _) => html.map(Body::from),
            };
            workers.run(render).await?
        }
    };
    let (headers, text) = (response.headers_mut(), HeaderValue::from_static);
    if reads_session {
        headers.append(VARY, text("cookie"));
    }
    // Some shared caches ignore `Vary`.
    if has_session {
        headers.insert(CACHE_CONTROL, text("private, no-cache"));
    }
    Ok(response)
}

/// Redirects a near miss, such as `/Learn/`, to its page. Other addresses get the 404 page.
async fn not_found(
    State(site): State<Site>,
    Extension(language): Extension<Language>,
    Origin(origin): Origin,
    uri: Uri,
) -> Result<Response, ApiError> {
    let typed = language.address(&uri.path().to_lowercase());
    let (language, path) = split_loosely(&typed).unwrap_or((language, &typed));
    let has_prefix = path != typed;
    let typed = path.trim_end_matches('/');
    if let Some(code) = join_code(typed) {
        let address = language.scope(|| code.join_address());
        return Ok(Redirect::permanent(&address).into_response());
    }
    let is_home = has_prefix && typed.is_empty();
    let typed = if is_home { "/" } else { typed };
    let mut paths = PAGES.iter().filter_map(|page| page.path.as_deref());
    if let Some(path) = paths.find(|path| *path == typed) {
        return Ok(redirect(language, path, &uri));
    }
    let page = PageRequest::new(language, Uri::from_static(NO_PAGE), origin, site.solvers);
    let html = site.queues.quick.run(|| page.render_blocking(())).await?;
    Ok(html.map(Body::from))
}

/// The language that begins `address`, and the rest. Anyone who has seen `/es/` may guess at `/en/`
/// or `/pt-br/`. `public/worker.js` reads an address in the same way.
fn split_loosely(address: &str) -> Option<(Language, &str)> {
    let address = address.strip_prefix('/')?;
    let (tag, path) = address.split_at(address.find('/').unwrap_or(address.len()));
    let language = Language::named(tag).or(Language::named(tag.split(['-', '_']).next()?))?;
    Some((language, path))
}

/// To the page at `path`, with the query of `uri`.
fn redirect(language: Language, path: &str, uri: &Uri) -> Response {
    // An address may arrive with letters that a header cannot hold.
    let query = uri.query().map_or(String::new(), |query| {
        format!("?{}", utf8_percent_encode(query, CONTROLS))
    });
    Redirect::permanent(&(language.address(path) + &query)).into_response()
}

/// The code in an address such as `/JOIN/k7m3px9` or `/join K7M 3PX9`.
fn join_code(path: &str) -> Option<ClassCode> {
    let path = percent_decode_str(path).decode_utf8_lossy();
    path.strip_prefix("/join")?.parse().ok()
}
