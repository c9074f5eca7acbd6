//! `/calculator`: how many moves, and how long they take.

use http::StatusCode;
use leptos::prelude::*;

use super::head::Head;
use crate::features::calculator::Question;
use crate::islands::Island;
use crate::islands::list::CalculatorIsland;
use crate::request::{set_status, use_fields};

/// The calculator, with the answers to the query.
#[component]
pub fn CalculatorPage() -> impl IntoView {
    let fields = use_fields();
    let question = Question::read(&fields);
    let title = (question
        .title()
        .filter(|_| fields.filled("disks").is_some()))
    .unwrap_or("Tower of Hanoi calculator: moves and time for any number of disks".into());
    if !question.errors().is_empty() {
        set_status(StatusCode::BAD_REQUEST);
    }
    view! {
        <Head
            title
            description="The exact number of moves for any Tower of Hanoi, how long they would \
             take, and how many disks you could finish in the time you have."
        />
        <header class="tool-header brief">
            <h1>"Calculator"</h1>
            <p class="lead">"How many moves?"</p>
        </header>
        <Island props=CalculatorIsland::new(&fields) />
    }
}
