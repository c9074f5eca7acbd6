//! `/calculator`: how many moves, and how long they take.

use leptos::prelude::*;

use super::shell::{Bundle, Shell};
use super::{Page, Request};
use crate::calculation::{PARAMETERS, Question};
use crate::islands::CALCULATOR;

const SHELL: Shell = Shell {
    path: "/calculator",
    title: "Tower of Hanoi calculator: moves and time for any number of disks",
    description: "The exact number of moves for any Tower of Hanoi, how long they would take, \
                  and how many disks you could finish in the time you have.",
    bundle: Some(Bundle::Tools),
};

/// The calculator, with the answers to the query.
pub fn calculator(request: &Request) -> Page {
    let is_sound = Question::read(&request.fields).faults().is_empty();
    SHELL.render(request, if is_sound { 200 } else { 400 }, || {
        view! {
            <header class="tool-header">
                <h1>"Calculator"</h1>
                <p class="lead">"How many moves does it take, and how long would that be?"</p>
            </header>
            {CALCULATOR.draw(request.fields.query(&PARAMETERS))}
        }
    })
}
