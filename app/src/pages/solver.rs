//! `/solver`: the shortest way from any position to any other.

use hanoi::Parameters;
use http::StatusCode;
use leptos::prelude::*;

use super::head::Head;
use crate::features::solver::{Setup, read_step};
use crate::islands::Island;
use crate::islands::list::SolverIsland;
use crate::request::{set_status, use_fields};
use crate::solvers::use_solvers;

/// The solver, at the puzzle and step that the query names.
#[component]
pub fn SolverPage() -> impl IntoView {
    let fields = use_fields();
    let setup = Setup::new(fields.clone());
    let answer = setup.answer(&use_solvers().cache()).ok().filter(|answer| {
        setup.errors().is_empty() && read_step(fields.get("step"), answer.solution.len()).is_ok()
    });
    if answer.is_none() {
        set_status(StatusCode::BAD_REQUEST);
    }
    let is_named = Parameters::NAMES
        .iter()
        .any(|name| fields.filled(name).is_some());
    let title = match answer.filter(|_| is_named) {
        Some(answer) => answer.title(),
        None => "Tower of Hanoi solver: every move from any position".into(),
    };
    view! {
        <Head
            title
            description="Stuck halfway? Set up your disks and get the shortest solution, with \
             the reason for every move. Up to 100 disks."
        />
        <header class="tool-header brief">
            <h1>"Solver"</h1>
            <p class="lead">"Stuck? Get your next move."</p>
        </header>
        <Island props=SolverIsland::new(&fields) />
    }
}
