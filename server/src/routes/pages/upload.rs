//! The checker's form, as a browser sends it.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use app::pages::{CheckForm, PageError, Upload};
use app::text::Language;
use app::urls::Fields;
use axum::Extension;
use axum::body::{Body, Bytes, HttpBody};
use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::http::{HeaderMap, Uri};
use axum::response::Response;
use futures_util::{StreamExt, future, stream};
use hanoi::Parameters;
use multer::{Constraints, Multipart, SizeLimit};
use tokio::runtime::Handle;
use tokio::time::timeout;

use super::render::PageRequest;
use crate::http::body::{MAX_BYTES, limit_parameters, read_large, too_large};
use crate::http::error::ApiError;
use crate::http::origin::Origin;
use crate::site::Site;
use crate::workers::MAX_QUICK_TEXT_BYTES;

const MAX_FILES: usize = 200;
/// The text box may still hold the last list that was checked, beside files of the full size.
const MAX_FORM_BYTES: usize = MAX_BYTES + (3 << 20);
/// A form that is too large is shown again with what was typed. Its fields come before its files,
/// so only its start is read, and only briefly.
const KEPT_BYTES: usize = 1 << 20;
const KEPT_WAIT: Duration = Duration::from_secs(2);

/// Why a form is not checked.
enum Refusal {
    NotThisForm,
    TooManyFiles,
    Other(ApiError),
}

impl From<Refusal> for PageError {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::NotThisForm => CheckForm::not_this_form(),
            Refusal::TooManyFiles => CheckForm::too_many_files(MAX_FILES),
            Refusal::Other(error) => error.into(),
        }
    }
}

pub async fn check(
    State(site): State<Site>,
    Extension(language): Extension<Language>,
    Origin(origin): Origin,
    headers: HeaderMap,
    body: Body,
) -> Result<Response, ApiError> {
    let is_too_large = body.size_hint().lower() > MAX_FORM_BYTES as u64;
    let (bytes, refusal) = match is_too_large {
        true => (start_of(&site, body).await, Some(too_large())),
        false => match read_large(body, MAX_FORM_BYTES, &site.request_budget).await {
            Ok(bytes) => (bytes, None),
            Err(error) => (Bytes::new(), Some(error)),
        },
    };
    let page = PageRequest::new(language, Uri::from_static("/check"), origin, site.solvers);
    let html = if bytes.len() <= MAX_QUICK_TEXT_BYTES {
        let form = form(language, &headers, bytes, refusal).await;
        let workers = match form.refusal {
            None => site.queues.for_fields(&form.fields),
            Some(_) => &site.queues.quick,
        };
        workers.run(move || page.render_blocking(form)).await?
    } else {
        let workers = site.queues.for_long_text(bytes.len());
        let render = move || {
            page.render_blocking(
                Handle::current().block_on(form(language, &headers, bytes, refusal)),
            )
        };
        workers.run(render).await?
    };
    Ok(html.map(Body::from))
}

async fn start_of(site: &Site, body: Body) -> Bytes {
    let mut left = KEPT_BYTES;
    let start = body.into_data_stream().scan((), move |(), chunk| {
        let chunk = (left > 0).then(|| chunk.map(|bytes| bytes.slice(..bytes.len().min(left))));
        left -= (chunk.iter().flatten().map(Bytes::len)).sum::<usize>();
        future::ready(chunk)
    });
    let read = read_large(Body::from_stream(start), KEPT_BYTES, &site.request_budget);
    (timeout(KEPT_WAIT, read).await.ok().and_then(Result::ok)).unwrap_or_default()
}

/// With a `refusal`, `bytes` may be only the start of the form.
async fn form(
    language: Language,
    headers: &HeaderMap,
    bytes: Bytes,
    refusal: Option<ApiError>,
) -> CheckForm {
    let (mut fields, mut files) = (Fields::default(), Vec::new());
    let read = read(headers, bytes, &mut fields, &mut files).await;
    let read = read.and_then(|()| limit_parameters(fields.puzzle()).map_err(Refusal::Other));
    let refusal = refusal.map(Refusal::Other).or(read.err());
    let decode = |(name, bytes): (String, Bytes)| Upload {
        name,
        text: hanoi::checker::decode(&bytes).into(),
    };
    CheckForm {
        fields: Arc::new(fields),
        files: files
            .into_iter()
            .filter(|_| refusal.is_none())
            .map(decode)
            .collect(),
        refusal: language.scope(|| refusal.map(Into::into)),
    }
}

/// Adds each part to `fields` or `files`, up to the first that is refused.
async fn read(
    headers: &HeaderMap,
    bytes: Bytes,
    fields: &mut Fields,
    files: &mut Vec<(String, Bytes)>,
) -> Result<(), Refusal> {
    let explain = |error| match error {
        multer::Error::FieldSizeExceeded { .. } => Refusal::Other(too_large()),
        _ => Refusal::NotThisForm,
    };
    let media_type = headers
        .get(CONTENT_TYPE)
        .and_then(|value| value.to_str().ok());
    let boundary = multer::parse_boundary(media_type.unwrap_or_default()).map_err(explain)?;
    let limits = Constraints::new().size_limit(SizeLimit::new().per_field(MAX_BYTES as u64));
    let mut parts =
        Multipart::with_constraints(stream::iter([Ok::<_, Infallible>(bytes)]), boundary, limits);
    while let Some(part) = parts.next_field().await.map_err(explain)? {
        let file = part
            .file_name()
            .filter(|name| !name.is_empty())
            .map(String::from);
        let mut names = Parameters::NAMES
            .into_iter()
            .chain(["moves", "strict", "task"]);
        match (file, names.find(|&name| part.name() == Some(name))) {
            (Some(_), _) if files.len() == MAX_FILES => return Err(Refusal::TooManyFiles),
            (Some(name), _) => files.push((name, part.bytes().await.map_err(explain)?)),
            (None, Some(name)) => fields.set(name, part.text().await.map_err(explain)?),
            (None, None) => {}
        }
        if files.iter().map(|(_, bytes)| bytes.len()).sum::<usize>() > MAX_BYTES {
            return Err(Refusal::Other(too_large()));
        }
    }
    Ok(())
}
