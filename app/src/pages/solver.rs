//! `/solver`: the shortest way from any position to any other.

use leptos::prelude::*;

use super::shell::{Bundle, Shell, searched};
use super::{Page, Request};
use crate::islands::solver::{PARAMETERS, SolverDesk, first_fault, to_search};

const SHELL: Shell = Shell {
    path: "/solver",
    title: "Tower of Hanoi solver: every move from any position",
    description: "Stuck halfway? Set up your disks and get the shortest solution, with the \
                  reason for every move. Up to 100 disks.",
    bundle: Some(Bundle::Tools),
};

/// The solver, at the puzzle and step that the query names.
pub fn solver(request: &Request) -> Page {
    let status = first_fault(&request.fields).map_or(200, |_| 400);
    SHELL.render(request, status, || {
        view! {
            <header class="tool-header">
                <h1>"Solver"</h1>
                <p class="lead">"Show it where your disks are, and get every move that is left."</p>
            </header>
            {to_search(&request.fields).as_ref().map(searched)}
            <SolverDesk query=request.fields.query(&PARAMETERS) />
        }
    })
}
