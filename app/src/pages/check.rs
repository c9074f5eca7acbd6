//! `/check`: is this list of moves legal, and does it solve the puzzle?

use hanoi::words::quoted;
use hanoi::{CheckError, Outcome, Verdict};
use leptos::prelude::*;

use super::shell::{Bundle, Shell, searched};
use super::{Page, Request};
use crate::board::{Board, Scene};
use crate::fields::{Fault, Fields};
use crate::islands::{CHECKED_MOVES, replay};
use crate::links;
use crate::widgets::Form;
use crate::words::{counted, grouped};

const SHELL: Shell = Shell {
    path: "/check",
    title: "Tower of Hanoi checker: are these moves right?",
    description: "Paste the moves from your program, your homework or a chatbot. See whether \
                  they solve the Tower of Hanoi, and where they first go wrong.",
    bundle: None,
};

/// A longer file would make the box slow to type in.
const LONGEST_SHOWN_FILE: usize = 1 << 20;

const EXAMPLE: &str =
    "Move disk 1 from A to C\nMove disk 2 from A to B\nMove disk 1 from C to B\n…";

/// The form, with whatever the query fills in.
pub fn check(request: &Request) -> Page {
    if request.fields.filled("moves").is_some() {
        return checked(request, None);
    }
    let fault = hanoi::check(&request.fields.puzzle(), "")
        .err()
        .map(fault_of);
    page(
        request,
        fault.as_ref().map_or(200, |_| 400),
        request.fields.clone(),
        fault,
        None,
    )
}

/// The verdict on the text of `file`, or else on the `moves` field.
pub fn checked(request: &Request, file: Option<&str>) -> Page {
    let mut fields = request.fields.clone();
    let text = file.unwrap_or(request.fields.get("moves"));
    if let Some(file) = file {
        fields.set(
            "moves",
            if file.len() <= LONGEST_SHOWN_FILE {
                file
            } else {
                ""
            },
        );
    }
    let verdict = match text.trim() {
        "" if file.is_some() => Err(Fault::new("moves", "That file is empty.")),
        "" => Err(Fault::new("moves", "Paste some moves, or choose a file.")),
        _ => hanoi::check(&request.fields.puzzle(), text).map_err(fault_of),
    };
    match verdict {
        Err(fault) => page(request, 400, fields, Some(fault), None),
        Ok(verdict) => page(request, 200, fields, None, Some((verdict, text))),
    }
}

/// The form again, when what was sent could not be taken in.
pub fn refused_upload(request: &Request, status: u16, why: &str) -> Page {
    page(
        request,
        status,
        request.fields.clone(),
        Some(Fault::new("moves", why)),
        None,
    )
}

fn fault_of(error: CheckError) -> Fault {
    match error {
        CheckError::Puzzle(error) => error.into(),
        CheckError::Unreadable(error) => Fault::new("moves", error),
    }
}

fn page(
    request: &Request,
    status: u16,
    fields: Fields,
    fault: Option<Fault>,
    judged: Option<(Verdict, &str)>,
) -> Page {
    let has_review = judged
        .as_ref()
        .is_some_and(|(verdict, _)| verdict.remaining.is_some());
    let bundle = has_review.then_some(Bundle::Tools);
    Shell { bundle, ..SHELL }.render(request, status, || {
        view! {
            <header class="tool-header">
                <h1>"Checker"</h1>
                <p class="lead">
                    "Do these moves solve it? Find out, and see where they go wrong."
                </p>
            </header>
            {judged.map(|(verdict, text)| report(verdict, text))}
            {form(Form::still(fields, fault))}
            {guide()}
        }
    })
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
            {searched(&puzzle)}
            {CHECKED_MOVES.draw(replay::checked_props(&verdict))}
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
