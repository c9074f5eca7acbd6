//! A solution as a file.

use app::MAX_DOWNLOADED_MOVES;
use app::urls::Fields;
use app::urls::links::solve_command;
use axum::Router;
use axum::extract::State;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use hanoi::words::{counted, grouped};
use hanoi::{Disk, Format, Listing, Solution, SolverCache, TowerNames};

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
            let download = move |State(site), Query(fields), request| {
                download(site, file_type, fields, request)
            };
            router.route(&format!("/solver/moves.{}", file_type.1), get(download))
        })
}

async fn download(
    site: Site,
    (format, extension, media_type): FileType,
    fields: Fields,
    request: HeaderMap,
) -> Result<Response, ApiError> {
    let workers = site.queues.for_fields(&fields);
    let solved = workers.run(move || solve(&fields, &site.solvers));
    let (disks, solution, names) = match solved.await? {
        Ok(solved) => solved,
        Err(why) => return Ok((StatusCode::BAD_REQUEST, why).into_response()),
    };
    let name = format!("attachment; filename=\"hanoi-{disks}.{extension}\"");
    let headers = [
        (CONTENT_TYPE, media_type.into()),
        (CONTENT_DISPOSITION, name),
    ];
    let pieces = Listing::new(&solution, format, 0, None)
        .with_names(&names)
        .map(String::into_bytes);
    Ok((headers, site.sender.stream(&request, pieces).await?).into_response())
}

fn solve(fields: &Fields, solvers: &SolverCache) -> Result<(Disk, Solution, TowerNames), String> {
    let reading = fields.puzzle().read();
    let puzzle = reading
        .map_err(|error| format!("{}: {error}", error.parameter()))?
        .puzzle;
    let names = TowerNames::read(fields.get("names"), puzzle.rules())
        .map_err(|error| format!("names: {error}"))?;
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
    Ok((puzzle.disks(), solution, names))
}
