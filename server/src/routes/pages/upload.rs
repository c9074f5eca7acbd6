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
use tokio::runtime::Handle;

use super::render::PageRequest;
use crate::http::error::ApiError;
use crate::http::origin::Origin;
use crate::site::Site;

pub async fn check(
    State(site): State<Site>,
    Origin(origin): Origin,
    headers: HeaderMap,
    body: Body,
) -> Result<Response, ApiError> {
    let page = PageRequest::new(Uri::from_static("/check"), origin, site.solvers);
    let html = match site.bodies.read(body).await {
        Ok((bytes, worker)) => {
            worker
                .run(move || page.render_blocking(form(&headers, bytes)))
                .await?
        }
        Err(error) => page.render(CheckForm::Rejected(error.into())).await,
    };
    Ok(html.map(Body::from))
}

fn form(headers: &HeaderMap, bytes: Bytes) -> CheckForm {
    let media_type = headers
        .get(CONTENT_TYPE)
        .and_then(|value| value.to_str().ok());
    let boundary = multer::parse_boundary(media_type.unwrap_or_default());
    match boundary.and_then(|boundary| Handle::current().block_on(read(bytes, boundary))) {
        Ok((fields, file)) => CheckForm::Received {
            fields: Arc::new(fields),
            file: file.map(|file| hanoi::decode(&file).into()),
        },
        Err(_) => {
            let error = ApiError::bad_request("bad_body", "That was not this page’s form.");
            CheckForm::Rejected(error.into())
        }
    }
}

/// The typed fields, and the file if one was chosen.
async fn read(bytes: Bytes, boundary: String) -> multer::Result<(Fields, Option<Bytes>)> {
    let mut parts = multer::Multipart::new(stream::iter([Ok::<_, Infallible>(bytes)]), boundary);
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
