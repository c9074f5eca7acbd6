//! A solution as a file.

use std::convert::Infallible;

use app::pages::{MOST_DOWNLOADED, solve_command};
use axum::Router;
use axum::body::Body;
use axum::extract::State;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use futures_util::{StreamExt, stream};
use hanoi::words::{counted, grouped};
use hanoi::{Format, Listing, Solution};

use crate::Site;
use crate::pages::fields;
use crate::workers::Workers;

/// A format, its extension and its media type.
type Kind = (Format, &'static str, &'static str);

const KINDS: [Kind; 2] = [
    (Format::Text, "txt", "text/plain; charset=utf-8"),
    (Format::Csv, "csv", "text/csv; charset=utf-8"),
];

pub fn routes() -> Router<Site> {
    KINDS.into_iter().fold(Router::new(), |router, kind| {
        let download = move |State(workers): State<Workers>, uri: Uri| async move {
            workers
                .run(move || file(kind, &uri).map_err(|why| (StatusCode::BAD_REQUEST, why)))
                .await
        };
        router.route(&format!("/solver/moves.{}", kind.1), get(download))
    })
}

fn file((format, extension, media_type): Kind, uri: &Uri) -> Result<Response, String> {
    let reading = fields(uri).puzzle().read();
    let puzzle = reading
        .map_err(|error| format!("{}: {error}", error.parameter()))?
        .puzzle;
    let solution = Solution::of(&puzzle).map_err(|error| error.to_string())?;
    if solution.len() > MOST_DOWNLOADED {
        return Err(format!(
            "This solution has {}, and a download holds up to {}. In a terminal, run: {}",
            counted(solution.len(), "move"),
            grouped(MOST_DOWNLOADED),
            solve_command(&puzzle),
        ));
    }
    // Each piece takes about a millisecond. Other requests get a turn in between.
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
