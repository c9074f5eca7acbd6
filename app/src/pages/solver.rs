//! `/solver`: the shortest way from any position to any other.

use http::StatusCode;
use leptos::prelude::*;

use super::head::Head;
use crate::features::solver::Setup;
use crate::islands::Island;
use crate::islands::list::SolverIsland;
use crate::request::{set_status, use_fields};
use crate::solvers::use_solvers;

/// The solver, at the puzzle and step that the query names.
#[component]
pub fn SolverPage() -> impl IntoView {
    let fields = use_fields();
    if Setup::new(fields.clone())
        .step(&use_solvers().cache())
        .is_err()
    {
        set_status(StatusCode::BAD_REQUEST);
    }
    view! {
        <Head
            title="Tower of Hanoi solver: every move from any position"
            description="Stuck halfway? Set up your disks and get the shortest solution, with \
             the reason for every move. Up to 100 disks."
        />
        <header class="tool-header">
            <h1>"Solver"</h1>
            <p class="lead">"Show it where your disks are, and get every move that is left."</p>
        </header>
        <Island props=SolverIsland::new(&fields) />
    }
}
