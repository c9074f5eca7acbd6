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

use super::kept;
use super::render::PageRequest;
use crate::http::body::{MAX_BYTES, limit_parameters, read_large, too_large};
use crate::http::error::ApiError;
use crate::http::origin::Origin;
use crate::site::Site;
use crate::workers::MAX_QUICK_TEXT_BYTES;

const MAX_FILES: usize = 200;
/// The form may still hold the last list and files that were checked, beside files of the full size.
const MAX_FORM_BYTES: usize = MAX_BYTES + (3 << 20);
/// A form that is too large is shown again with what was typed. Its fields come before its files,
/// so only its start is read, and only briefly.
const START_BYTES: usize = 1 << 20;
const START_WAIT: Duration = Duration::from_secs(2);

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
    let mut workers = site.queues.for_long_text(bytes.len());
    if bytes.len() <= MAX_QUICK_TEXT_BYTES {
        let posted = Posted::read(&headers, bytes.clone(), refusal.clone()).await;
        workers = match (posted.refusal, posted.kept) {
            (Some(_), _) => &site.queues.quick,
            // A few bytes may unpack to the largest files that are allowed.
            (None, Some(_)) => site.queues.for_long_text(MAX_BYTES),
            (None, None) => site.queues.for_fields(&posted.fields),
        };
    }
    let render = move || {
        let posted = Handle::current().block_on(Posted::read(&headers, bytes, refusal));
        page.render_blocking(language.scope(|| posted.into_form()))
    };
    Ok(workers.run(render).await?.map(Body::from))
}

async fn start_of(site: &Site, body: Body) -> Bytes {
    let mut left = START_BYTES;
    let start = body.into_data_stream().scan((), move |(), chunk| {
        let chunk = (left > 0).then(|| chunk.map(|bytes| bytes.slice(..bytes.len().min(left))));
        left -= (chunk.iter().flatten().map(Bytes::len)).sum::<usize>();
        future::ready(chunk)
    });
    let read = read_large(Body::from_stream(start), START_BYTES, &site.request_budget);
    (timeout(START_WAIT, read).await.ok().and_then(Result::ok)).unwrap_or_default()
}

/// The form's parts, with nothing yet decoded or unpacked.
#[derive(Default)]
struct Posted {
    fields: Fields,
    files: Vec<(String, Bytes)>,
    /// The files of the last check.
    kept: Option<String>,
    /// The button that sent it: `moves` or `files`.
    button: String,
    refusal: Option<Refusal>,
}

impl Posted {
    /// With a `refusal`, `bytes` may be only the start of the form.
    async fn read(headers: &HeaderMap, bytes: Bytes, refusal: Option<ApiError>) -> Self {
        let mut posted = Self::default();
        let read = read_parts(headers, bytes, &mut posted).await;
        let limit = || limit_parameters(posted.fields.puzzle()).map_err(Refusal::Other);
        posted.refusal = refusal
            .map(Refusal::Other)
            .or(read.and_then(|()| limit()).err());
        // The button says which is meant, since Back leaves the last file chosen.
        let wants_box = posted.button == "moves" && !posted.fields.get("moves").trim().is_empty();
        if wants_box {
            posted.files.clear();
        }
        posted
            .kept
            .take_if(|_| wants_box || !posted.files.is_empty());
        posted
    }

    /// Its refusal is in the current language.
    fn into_form(self) -> CheckForm {
        let decode = |(name, bytes): (String, Bytes)| Upload {
            name,
            text: hanoi::checker::decode(&bytes).into(),
        };
        let files = match (self.refusal, &self.kept) {
            (Some(refusal), _) => Err(refusal),
            (None, Some(field)) => kept::unpack(field)
                .filter(|files| files.len() <= MAX_FILES)
                .ok_or(Refusal::NotThisForm),
            (None, None) => Ok(self.files.into_iter().map(decode).collect()),
        };
        let (files, refusal) = match files {
            Ok(files) => (files, None),
            Err(refusal) => (Vec::new(), Some(refusal.into())),
        };
        // A long paste may be too long for the box, and is then kept as a file is.
        let kept = match self.fields.get("moves") {
            _ if !files.is_empty() => kept::pack(&files),
            text if text.len() > MAX_QUICK_TEXT_BYTES && refusal.is_none() => {
                let (name, text) = (String::new(), text.into());
                kept::pack(&[Upload { name, text }])
            }
            _ => None,
        };
        CheckForm {
            fields: Arc::new(self.fields),
            kept,
            files: files.into(),
            refusal,
        }
    }
}

/// Adds each part to `posted`, up to the first that is refused.
async fn read_parts(headers: &HeaderMap, bytes: Bytes, posted: &mut Posted) -> Result<(), Refusal> {
    let Posted { fields, files, .. } = posted;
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
            (None, None) => match part.name() {
                Some("kept") => posted.kept = Some(part.text().await.map_err(explain)?),
                Some("judge") => posted.button = part.text().await.map_err(explain)?,
                _ => {}
            },
        }
        if files.iter().map(|(_, bytes)| bytes.len()).sum::<usize>() > MAX_BYTES {
            return Err(Refusal::Other(too_large()));
        }
    }
    Ok(())
}
