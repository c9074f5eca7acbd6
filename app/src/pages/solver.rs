//! `/solver`: the shortest way from any position to any other.

use leptos::prelude::*;

use super::shell::{Bundle, Shell, searched};
use super::{Page, Request};
use crate::islands::SOLVER;
use crate::islands::solver::{PARAMETERS, is_sound, to_search};
use crate::setup::Setup;

const SHELL: Shell = Shell {
    path: "/solver",
    title: "Tower of Hanoi solver: every move from any position",
    description: "Stuck halfway? Set up your disks and get the shortest solution, with the \
                  reason for every move. Up to 100 disks.",
    bundle: Some(Bundle::Tools),
};

/// The solver, at the puzzle and step that the query names.
pub fn solver(request: &Request) -> Page {
    let setup = Setup::new(request.fields.clone());
    let status = if is_sound(&setup) { 200 } else { 400 };
    SHELL.render(request, status, || {
        view! {
            <header class="tool-header">
                <h1>"Solver"</h1>
                <p class="lead">"Show it where your disks are, and get every move that is left."</p>
            </header>
            {to_search(&setup).as_ref().map(searched)}
            {SOLVER.draw(request.fields.query(&PARAMETERS))}
        }
    })
}
