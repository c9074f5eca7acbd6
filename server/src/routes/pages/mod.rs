//! The routes of the Leptos app.

mod cache;
mod error;
mod render;
mod upload;

use std::sync::Arc;

use app::pages::PAGES;
use axum::Router;
use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::post;
use leptos_axum::{LeptosRoutes, generate_route_list};

use crate::auth::session;
use crate::http::error::ApiError;
use crate::http::origin::Origin;
use crate::site::Site;
use cache::PageCache;
pub use error::show_errors;
use render::NO_PAGE;
pub use render::PageRequest;

pub fn routes() -> Router<Site> {
    let cache = Arc::new(PageCache::default());
    let page = move |State(site), Origin(origin), request| page(site, cache, origin, request);
    Router::new()
        .leptos_routes_with_handler(generate_route_list(app::shell), page)
        .route("/check", post(upload::check))
        .fallback(not_found)
}

async fn page(
    site: Site,
    cache: Arc<PageCache>,
    origin: String,
    request: Request,
) -> Result<Response, ApiError> {
    let (request, _) = request.into_parts();
    let path = request.uri.path();
    let has_query = request.uri.query().is_some_and(|query| !query.is_empty());
    if !has_query && let Some(page) = cache.get(&origin, path) {
        return Ok(page.respond(&request.headers));
    }
    let is_cacheable = !has_query
        && PAGES
            .iter()
            .any(|page| page.is_cached && page.path.as_deref() == Some(path));
    let page = PageRequest {
        uri: request.uri.clone(),
        origin: origin.clone(),
        has_session: !is_cacheable && session::token(&request.headers).is_some(),
        solvers: site.solvers,
    };
    let render = move || {
        let html = page.render_blocking(());
        if !is_cacheable || html.status() != StatusCode::OK {
            return html.map(Body::from);
        }
        let page = cache.insert(origin, request.uri.path(), html.into_body());
        page.respond(&request.headers)
    };
    Ok(site.workers.run(render).await?)
}

/// Redirects `/Learn/`, as someone typed it from a whiteboard, to `/learn`. The rest get the app's
/// fallback.
async fn not_found(
    State(site): State<Site>,
    Origin(origin): Origin,
    uri: Uri,
) -> Result<Response, ApiError> {
    let typed = uri.path().trim_end_matches('/');
    let mut paths = PAGES.iter().filter_map(|page| page.path.as_deref());
    if let Some(path) = paths.find(|path| path.eq_ignore_ascii_case(typed)) {
        let query = uri
            .query()
            .map_or(String::new(), |query| format!("?{query}"));
        return Ok(Redirect::permanent(&format!("{path}{query}")).into_response());
    }
    let page = PageRequest {
        uri: Uri::from_static(NO_PAGE),
        origin,
        has_session: false,
        solvers: site.solvers,
    };
    let html = site.workers.run(|| page.render_blocking(())).await?;
    Ok(html.map(Body::from))
}
