//! Every route, and the middleware around them.

mod api;
mod assets;
mod crawlers;
mod downloads;
mod health;
mod offline;
mod pages;
#[cfg(test)]
mod tests;

use axum::Router;
use axum::middleware::{from_fn, from_fn_with_state};
use axum::routing::get;

use crate::http::headers::security_headers;
use crate::http::middleware::{deadline, log};
use crate::http::sender::send;
use crate::site::Site;

pub fn router(site: &Site) -> Router {
    let deadline = from_fn_with_state(site.settings.timeout, deadline);
    let send = from_fn_with_state(site.sender.clone(), send);
    let for_people = pages::routes()
        .merge(downloads::routes())
        .layer(send.clone())
        .layer(deadline.clone())
        .layer(from_fn(pages::show_errors));
    let for_programs = Router::new()
        .nest("/api", api::routes())
        .route("/healthz", get(health::report))
        .merge(crawlers::routes())
        .merge(offline::routes())
        .layer(send)
        .layer(deadline);
    (for_programs.merge(for_people))
        .with_state(site.clone())
        .merge(assets::routes())
        .layer(from_fn(security_headers))
        .layer(from_fn(log))
}
