//! The form that starts a class, as a browser sends it.

use app::pages::{ClassForm, Failure, PageError};
use app::text::Language;
use app::urls::Fields;
use axum::Extension;
use axum::body::Body;
use axum::extract::State;
use axum::http::Uri;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{MethodRouter, post};
use tower_http::csrf::CsrfLayer;

use super::render::PageRequest;
use crate::http::body::read_small;
use crate::http::error::ApiError;
use crate::http::origin::Origin;
use crate::http::rate_limit::ClientAddress;
use crate::routes::api::classes;
use crate::site::Site;

pub fn route() -> MethodRouter<Site> {
    let cross_site = |_| ApiError::from(Failure::CrossSite).into_response();
    post(start).route_layer(CsrfLayer::new().with_rejection_response(cross_site))
}

/// Leads to the new class, or else shows the form again with all that was typed.
async fn start(
    State(site): State<Site>,
    Extension(language): Extension<Language>,
    Origin(origin): Origin,
    client: ClientAddress,
    body: Body,
) -> Result<Response, ApiError> {
    let fields = Fields::from_query(&String::from_utf8_lossy(&read_small(body).await?));
    let mut form = language.scope(|| ClassForm::new(fields));
    if let Ok(plan) = &form.plan {
        match classes::start(&site, client, plan).await {
            Ok((_, code, key)) => {
                let address = language.scope(|| code.teacher_address(&key.0));
                return Ok(Redirect::to(&address).into_response());
            }
            Err(error) => form.refusal = Some(language.scope(|| PageError::from(error))),
        }
    }
    let uri = Uri::from_static("/teaching/class");
    let page = PageRequest::new(language, uri, origin, site.solvers);
    let html = site.queues.quick.run(|| page.render_blocking(form)).await?;
    Ok(html.map(Body::from))
}
