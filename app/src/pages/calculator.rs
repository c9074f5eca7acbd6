//! `/calculator`: how many moves, and how long they take.

use http::StatusCode;
use leptos::prelude::*;

use super::head::Head;
use crate::features::calculator::Question;
use crate::islands::Island;
use crate::islands::list::CalculatorIsland;
use crate::request::{set_status, use_fields};
use crate::text::t;

/// The calculator, with the answers to the query.
#[component]
pub fn CalculatorPage() -> impl IntoView {
    let fields = use_fields();
    let question = Question::read(&fields);
    let title = (question
        .title()
        .filter(|_| fields.filled("disks").is_some()))
    .unwrap_or(t!(calculator_page_title).into());
    if !question.errors().is_empty() {
        set_status(StatusCode::BAD_REQUEST);
    }
    view! {
        <Head title description=t!(calculator_page_description) />
        <header class="tool-header brief">
            <h1>{t!(calculator_heading)}</h1>
            <p class="lead">{t!(calculator_lead)}</p>
        </header>
        <Island props=CalculatorIsland::new(&fields) />
    }
}
