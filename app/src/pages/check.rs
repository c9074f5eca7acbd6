//! `/check`: is this list of moves legal, and does it solve the puzzle?

use std::sync::Arc;

use hanoi::checker::check_with_cache;
use hanoi::words::quoted;
use hanoi::{CheckError, Outcome, Parameters, Verdict};
use http::StatusCode;
use leptos::prelude::*;

use super::error::PageError;
use super::head::Head;
use crate::components::board::{Board, Scene};
use crate::components::form::Form;
use crate::islands::Island;
use crate::islands::list::VerdictIsland;
use crate::request::{set_status, use_fields};
use crate::solvers::use_solvers;
use crate::text::{counted, grouped};
use crate::urls::links;
use crate::urls::{FieldError, Fields};

/// More would make the box slow to type in, and the page heavy to send.
const MAX_SHOWN_MOVES_BYTES: usize = 1 << 20;
/// Far more than any position takes.
const MAX_SHOWN_PARAMETER_BYTES: usize = 4 << 10;

const EXAMPLE: &str =
    "Move disk 1 from A to C\nMove disk 2 from A to B\nMove disk 1 from C to B\n…";

/// The form as it was posted. The server provides it as context, and it replaces the query.
#[derive(Clone, Debug)]
pub enum CheckForm {
    Received {
        fields: Arc<Fields>,
        /// The text of the file, if one was chosen.
        file: Option<Arc<str>>,
    },
    /// The body was too large, cut short or not this form.
    Rejected(PageError),
}

#[component]
pub fn CheckPage() -> impl IntoView {
    let mut is_left_out = false;
    let (fields, report) = match use_context::<CheckForm>() {
        Some(CheckForm::Received { fields, file }) => {
            let report = judge(&fields, file.as_deref());
            let shown = shown_again(&fields, file.as_deref());
            is_left_out = file.is_none() && shown.get("moves") != fields.get("moves");
            (shown, report.map(Some))
        }
        Some(CheckForm::Rejected(PageError { status, message })) => {
            set_status(status);
            let error = FieldError::new("moves", message);
            return page(Fields::default(), Err(error), false);
        }
        None => {
            let fields = use_fields();
            let report = match fields.filled("moves") {
                Some(_) => judge(&fields, None).map(Some),
                None => fields
                    .puzzle()
                    .read()
                    .map(|_| None)
                    .map_err(FieldError::from),
            };
            (fields, report)
        }
    };
    if report.is_err() {
        set_status(StatusCode::BAD_REQUEST);
    }
    page(fields, report, is_left_out)
}

/// What the form holds once it is sent. A field that is too long to send back is left blank.
fn shown_again(sent: &Fields, file: Option<&str>) -> Fields {
    let parameters =
        Parameters::NAMES.map(|name| (name, sent.get(name), MAX_SHOWN_PARAMETER_BYTES));
    let moves = (
        "moves",
        file.unwrap_or(sent.get("moves")),
        MAX_SHOWN_MOVES_BYTES,
    );
    let mut fields = Fields::default();
    for (name, text, limit) in parameters.into_iter().chain([moves]) {
        // Escaping makes each of these four bytes longer, at most.
        if text.len() + 4 * text.matches(['&', '<']).count() <= limit {
            fields.set(name, text);
        }
    }
    fields
}

/// The report on the text of `file`, or else on the `moves` field.
fn judge(fields: &Fields, file: Option<&str>) -> Result<AnyView, FieldError> {
    let text = file.unwrap_or(fields.get("moves"));
    let verdict = match text.trim() {
        "" if file.is_some() => Err(FieldError::new("moves", "That file is empty.")),
        "" => Err(FieldError::new(
            "moves",
            "Paste some moves, or choose a file.",
        )),
        _ => check_with_cache(&fields.puzzle(), text, &use_solvers().cache()).map_err(field_error),
    };
    Ok(report(verdict?, text))
}

fn field_error(error: CheckError) -> FieldError {
    match error {
        CheckError::Puzzle(error) => error.into(),
        CheckError::Unreadable(error) => FieldError::new("moves", error),
    }
}

/// `is_left_out` says that what was pasted is not in the box any more.
fn page(
    fields: Fields,
    report: Result<Option<AnyView>, FieldError>,
    is_left_out: bool,
) -> impl IntoView {
    let error = report.as_ref().err().cloned();
    view! {
        <Head
            title="Tower of Hanoi checker: are these moves right?"
            description="Paste the moves from your program, your homework or a chatbot. See \
             whether they solve the Tower of Hanoi, and where they first go wrong."
        />
        <header class="tool-header">
            <h1>"Checker"</h1>
            <p class="lead">"Do these moves solve it? Find out, and see where they go wrong."</p>
        </header>
        {is_left_out.then(|| view! {
            <p class="notice">"All your moves were read, but they are too many to show in the box."</p>
        })}
        {report.ok().flatten()}
        {form(Form::server_only(fields, error))}
        {guide()}
    }
}

fn report(verdict: Verdict, text: &str) -> AnyView {
    let (outcome, puzzle) = (verdict.outcome(), verdict.puzzle);
    let headline = match outcome {
        Outcome::Solved => "✓ Solved",
        Outcome::Unfinished => "… Unfinished",
        Outcome::Illegal => "✕ Illegal move",
    };
    let culprit = verdict.fault.map(|fault| {
        let line = hanoi::line_of(text, fault.line).unwrap_or_default();
        let before = counted(verdict.moves.len(), "legal move");
        view! {
            <p class="culprit">
                {format!("Line {}: ", grouped(fault.line))} <code>{quoted(line)}</code>
            </p>
            <p class="help">
                {format!("The board shows the disks just before it, after {before}.")}
            </p>
        }
    });
    let finish = (verdict.remaining > Some(0)).then(|| {
        let address = format!("/solver{}", links::onward(&puzzle, &verdict.position));
        view! { <p><a href=address>"See how to finish from there"</a></p> }
    });
    let notes = verdict
        .notes
        .iter()
        .map(|note| view! { <li>{note.clone()}</li> })
        .collect_view();
    // Past what can be searched there are no distances to review by.
    let moves = match verdict.remaining {
        None => view! { <Board scene=Scene::still(&puzzle, verdict.position) /> }.into_any(),
        Some(_) => view! {
            <noscript>
                <p class="notice">"Stepping through the moves needs JavaScript."</p>
            </noscript>
            <Island props=VerdictIsland::new(&verdict) />
        }
        .into_any(),
    };
    view! {
        <section class=format!("card verdict {outcome}") aria-labelledby="verdict">
            <header>
                <h2 id="verdict">{headline}</h2>
                <p>{verdict.to_string()}</p>
                {culprit}
                {finish}
                <ul class="help">{notes}</ul>
            </header>
            {moves}
        </section>
    }
    .into_any()
}

fn form(form: Form) -> AnyView {
    view! {
        <form class="card checker" action="/check" method="post" enctype="multipart/form-data">
            <div class="field-row">
                {form.line("disks", "Disks", "numeric", "Auto")}
                {form.line("from", "Start", "text", "A")}
                {form.line("to", "Goal", "text", "Auto")}
                {form.rules(8)}
            </div>
            <p class="help">
                "Left blank, the start is A. The disks and the goal are worked out from the moves."
            </p>
            {form.area("moves", "Moves", EXAMPLE)}
            <div class="field">
                <label for="file">"Or choose a file. It takes the place of the box."</label>
                <input id="file" type="file" name="file" />
            </div>
            <button class="main">"Check the moves"</button>
        </form>
    }
    .into_any()
}

fn guide() -> AnyView {
    let ways = [
        "AC",
        "A → C",
        "1 3",
        "Move disk 1 from rod A to rod C.",
        "[[1, 0, 2], …]",
    ];
    view! {
        <div class="pair">
            <section class="card">
                <h2>"Write them your way"</h2>
                <p class="ways-to-write">{ways.map(|way| view! { <code>{way}</code> " " })}</p>
                <p>
                    "Tables, CSV, JSON and a chatbot’s whole reply work too. Nothing you send is \
                     kept."
                </p>
            </section>
            <section class="card">
                <h2>"From a program"</h2>
                <p>
                    "In a terminal, run " <code>"./my-program | hanoi check"</code>
                    ". Or send " <code>r#"{"moves": "AB AC BC"}"#</code> " to "
                    <code>"POST /api/v1/check"</code> "."
                </p>
            </section>
        </div>
    }
    .into_any()
}
