//! A solution as a file.

use std::convert::Infallible;

use app::text::Language;
use app::urls::Fields;
use axum::body::Body;
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use futures_util::stream;
use hanoi::notation::Format;

use crate::http::error::ApiError;
use crate::http::query::Query;
use crate::site::Site;

/// A format, its extension and its media type.
type FileType = (Format, &'static str, &'static str);

const FILE_TYPES: [FileType; 2] = [
    (Format::Text, "txt", "text/plain; charset=utf-8"),
    (Format::Csv, "csv", "text/csv; charset=utf-8"),
];

pub fn routes() -> Router<Site> {
    FILE_TYPES
        .into_iter()
        .fold(Router::new(), |router, file_type| {
            let download = move |State(site), Extension(language), Query(fields)| {
                download(site, language, file_type, fields)
            };
            router.route(&format!("/solver/moves.{}", file_type.1), get(download))
        })
}

async fn download(
    site: Site,
    language: Language,
    (format, extension, media_type): FileType,
    fields: Fields,
) -> Result<Response, ApiError> {
    let workers = site.queues.for_fields(&fields);
    let solved = workers.run(move || language.scope(|| fields.download(format, &site.solvers)));
    let (disks, listing) = match solved.await? {
        Ok(solved) => solved,
        Err(why) => return Ok((StatusCode::BAD_REQUEST, why).into_response()),
    };
    let name = format!("attachment; filename=\"hanoi-{disks}.{extension}\"");
    let headers = [
        (CONTENT_TYPE, media_type.into()),
        (CONTENT_DISPOSITION, name),
    ];
    let pieces = stream::iter(listing.map(Ok::<_, Infallible>));
    Ok((headers, Body::from_stream(pieces)).into_response())
}
