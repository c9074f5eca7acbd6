//! The checker's form, as a browser sends it.

use std::convert::Infallible;
use std::sync::Arc;

use app::pages::CheckForm;
use app::urls::Fields;
use axum::body::{Body, Bytes};
use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::http::{HeaderMap, Uri};
use axum::response::Response;
use futures_util::stream;
use hanoi::Parameters;
use multer::{Constraints, Multipart, SizeLimit};
use tokio::runtime::Handle;

use super::render::PageRequest;
use crate::http::body::{MAX_BYTES, limit_parameters, too_large};
use crate::http::error::ApiError;
use crate::http::origin::Origin;
use crate::site::Site;
use crate::workers::MAX_QUICK_TEXT_BYTES;

/// Beside a file of the full size, the box may still hold the last one that was checked.
const MAX_FORM_BYTES: usize = MAX_BYTES + (3 << 20);

pub async fn check(
    State(site): State<Site>,
    Origin(origin): Origin,
    headers: HeaderMap,
    body: Body,
) -> Result<Response, ApiError> {
    let page = PageRequest::new(Uri::from_static("/check"), origin, site.solvers);
    let bytes = match site.bodies.read(body, MAX_FORM_BYTES).await {
        Ok(bytes) => bytes,
        Err(error) => return Ok(page.render(rejected(error)).await.map(Body::from)),
    };
    let html = if bytes.len() <= MAX_QUICK_TEXT_BYTES {
        let form = form(&headers, bytes).await.unwrap_or_else(rejected);
        let workers = match &form {
            CheckForm::Received { fields, .. } => site.queues.for_fields(fields),
            CheckForm::Rejected(_) => &site.queues.quick,
        };
        workers.run(move || page.render_blocking(form)).await?
    } else {
        let workers = site.queues.for_long_text(bytes.len());
        let render = move || {
            let form = Handle::current().block_on(form(&headers, bytes));
            page.render_blocking(form.unwrap_or_else(rejected))
        };
        workers.run(render).await?
    };
    Ok(html.map(Body::from))
}

fn rejected(error: ApiError) -> CheckForm {
    CheckForm::Rejected(error.into())
}

async fn form(headers: &HeaderMap, bytes: Bytes) -> Result<CheckForm, ApiError> {
    let not_ours = |_| ApiError::bad_request("bad_body", "That was not this page’s form.");
    let media_type = headers
        .get(CONTENT_TYPE)
        .and_then(|value| value.to_str().ok());
    let boundary = multer::parse_boundary(media_type.unwrap_or_default()).map_err(not_ours)?;
    let (fields, file) = read(bytes, boundary).await.map_err(|error| match error {
        multer::Error::FieldSizeExceeded { .. } => too_large(),
        error => not_ours(error),
    })?;
    limit_parameters(fields.puzzle())?;
    Ok(CheckForm::Received {
        fields: Arc::new(fields),
        file: file.map(|file| hanoi::decode(&file).into()),
    })
}

/// The typed fields, and the file if one was chosen.
async fn read(bytes: Bytes, boundary: String) -> multer::Result<(Fields, Option<Bytes>)> {
    let limits = Constraints::new().size_limit(SizeLimit::new().per_field(MAX_BYTES as u64));
    let body = stream::iter([Ok::<_, Infallible>(bytes)]);
    let mut parts = Multipart::with_constraints(body, boundary, limits);
    let (mut fields, mut file) = (Fields::default(), None);
    while let Some(part) = parts.next_field().await? {
        let is_chosen = part.file_name().is_some_and(|name| !name.is_empty());
        let mut names = Parameters::NAMES.into_iter().chain(["moves"]);
        match names.find(|&name| part.name() == Some(name)) {
            _ if is_chosen => file = Some(part.bytes().await?),
            Some(name) => fields.set(name, part.text().await?),
            None => {}
        }
    }
    Ok((fields, file))
}
