//! The checker's form, as a browser sends it.

use std::convert::Infallible;

use app::pages::{self, Fields};
use axum::body::{Body, Bytes};
use axum::extract::State;
use axum::http::HeaderMap;
use axum::http::header::CONTENT_TYPE;
use axum::response::Response;
use futures_util::stream;
use hanoi::Parameters;
use tokio::runtime::Handle;

use crate::error::Refusal;
use crate::origin::Origin;
use crate::pages::{request, respond};
use crate::workers::Workers;

pub async fn check(
    State(workers): State<Workers>,
    Origin(origin): Origin,
    headers: HeaderMap,
    body: Body,
) -> Response {
    let media_type = headers
        .get(CONTENT_TYPE)
        .and_then(|value| value.to_str().ok());
    let boundary = multer::parse_boundary(media_type.unwrap_or_default());
    let blank = request(origin.clone(), Fields::default());
    let judge = move |bytes: Bytes| {
        let form = boundary.and_then(|boundary| Handle::current().block_on(read(bytes, boundary)));
        let unreadable = |_| Refusal::bad_request("bad_body", "That was not this page’s form.");
        let (fields, file) = form.map_err(unreadable)?;
        let file = file.as_deref().map(hanoi::decode);
        Ok(pages::checked(&request(origin, fields), file.as_deref()))
    };
    let page = async { workers.run_on(workers.receive(body).await?, judge).await? };
    respond(page.await.unwrap_or_else(|refusal: Refusal| {
        pages::refused_upload(&blank, refusal.status.as_u16(), &refusal.message)
    }))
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
