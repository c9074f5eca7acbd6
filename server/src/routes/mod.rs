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

use app::text::Language;
use axum::middleware::{from_fn, from_fn_with_state};
use axum::routing::get;
use axum::{Extension, Router};

use crate::http::answers;
use crate::http::headers::security_headers;
use crate::http::middleware::{deadline, log};
use crate::site::Site;

pub fn router(site: &Site) -> Router {
    let limited = |routes: Router<Site>| {
        answers::layer(routes, &site.answer_budget, &site.queues.bulk)
            .layer(from_fn_with_state(site.settings.timeout, deadline))
    };
    let pages = pages::routes();
    let for_people = |language: Language| {
        limited(pages.clone().merge(downloads::routes()))
            .layer(from_fn(pages::show_errors))
            .merge(limited(offline::routes(language)))
            .layer(Extension(language))
            .with_state(site.clone())
    };
    let mut translated = Router::new();
    for language in Language::all().skip(1) {
        translated = translated.nest_service(&language.address(""), for_people(language));
    }
    let for_programs = Router::new()
        .nest("/api", api::routes())
        .route("/healthz", get(health::report))
        .merge(crawlers::routes());
    limited(for_programs)
        .with_state(site.clone())
        .merge(for_people(Language::english()))
        .merge(translated)
        .merge(assets::routes())
        .layer(from_fn_with_state(
            site.clone(),
            pages::framed::lead_out_of_frames,
        ))
        .layer(from_fn_with_state(site.clone(), security_headers))
        .layer(from_fn(log))
}
