//! A solution as a file.

use std::convert::Infallible;

use app::MAX_DOWNLOADED_MOVES;
use app::urls::Fields;
use app::urls::links::solve_command;
use axum::Router;
use axum::body::Body;
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use futures_util::{StreamExt, stream};
use hanoi::words::{counted, grouped};
use hanoi::{Format, Listing, SolverCache};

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
            let download = move |State(site): State<Site>, Query(fields)| async move {
                let file = site
                    .workers
                    .run(move || file(file_type, &fields, &site.solvers));
                Ok::<_, ApiError>(file.await?.map_err(|why| (StatusCode::BAD_REQUEST, why)))
            };
            router.route(&format!("/solver/moves.{}", file_type.1), get(download))
        })
}

fn file(
    (format, extension, media_type): FileType,
    fields: &Fields,
    solvers: &SolverCache,
) -> Result<Response, String> {
    let reading = fields.puzzle().read();
    let puzzle = reading
        .map_err(|error| format!("{}: {error}", error.parameter()))?
        .puzzle;
    let solution = solvers
        .solution(&puzzle)
        .map_err(|error| error.to_string())?;
    if solution.len() > MAX_DOWNLOADED_MOVES {
        return Err(format!(
            "This solution has {}, and a download holds up to {}. In a terminal, run: {}",
            counted(solution.len(), "move"),
            grouped(MAX_DOWNLOADED_MOVES),
            solve_command(&puzzle),
        ));
    }
    // Each piece takes about a millisecond. Other requests can run in between.
    let pieces = stream::iter(Listing::new(&solution, format, 0, None)).then(|piece| async {
        tokio::task::yield_now().await;
        Ok::<_, Infallible>(piece)
    });
    let name = format!(
        "attachment; filename=\"hanoi-{}.{extension}\"",
        puzzle.disks()
    );
    let headers = [
        (CONTENT_TYPE, media_type.into()),
        (CONTENT_DISPOSITION, name),
    ];
    Ok((headers, Body::from_stream(pieces)).into_response())
}
