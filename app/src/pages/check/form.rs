//! The checker's form, and the task that its fields set.

use hanoi::{Fault, Parameters, Position};
use leptos::prelude::*;

use crate::components::form::Form;
use crate::text::{counted, stacks};
use crate::urls::{FieldError, Fields};

const EXAMPLE: &str =
    "Move disk 1 from A to C\nMove disk 2 from A to B\nMove disk 1 from C to B\n…";
const TASK_FIELDS: [&str; 6] = ["disks", "from", "to", "towers", "rules", "strict"];

/// What `public/editor.js` marks in the box.
pub struct Highlight {
    line: usize,
    /// The first column of a move and the one after its last, counted as JavaScript does.
    columns: Option<(usize, usize)>,
}

impl Highlight {
    pub fn line(line: usize) -> Self {
        Self {
            line,
            columns: None,
        }
    }

    pub fn of(fault: &Fault, text: &str) -> Self {
        let [before, wrong, _] =
            super::report::around(fault, text).map(|part| part.encode_utf16().count());
        Self {
            line: fault.line,
            columns: Some((before, before + wrong)),
        }
    }
}

/// A bare `strict` in a link switches it on.
pub fn is_strict(fields: &Fields) -> bool {
    let value = fields.get("strict").trim().to_ascii_lowercase();
    fields.names().any(|name| name == "strict") && !matches!(&*value, "off" | "no" | "false" | "0")
}

/// Whether the fields leave nothing to be worked out from the moves.
pub fn fixes_the_puzzle(fields: &Fields) -> bool {
    let has_disks = fields.filled("disks").is_some() || fields.get("to").trim().len() > 1;
    let is_whole = is_strict(fields) || has_disks && fields.filled("to").is_some();
    is_whole && fields.puzzle().read().is_ok()
}

/// What is asked, if the form has a task.
pub fn task(fields: &Fields) -> Option<AnyView> {
    fields.filled("task")?;
    let puzzle = fields.puzzle().read().ok()?.puzzle;
    let (rules, disks) = (puzzle.rules(), counted(puzzle.disks(), "disk"));
    let end = |end: &Position| {
        end.single_tower()
            .map_or(format!("“{}”", stacks(rules, end)), |tower| {
                format!("tower {tower}")
            })
    };
    let (start, goal) = (end(puzzle.start()), end(puzzle.goal()));
    let towers = Some(rules.tower_count())
        .filter(|&count| count > 3)
        .map(|count| format!("There are {count} towers."));
    let numbering =
        is_strict(fields).then_some("Call the smallest disk 1, and the first tower A or 1.");
    let notice = view! {
        <p class="notice asked">
            <strong>{format!("The task: move {disks} from {start} to {goal}.")}</strong> " "
            {towers} " " {rules.extra_rule()} " " {numbering} " "
            <a href=format!("/check{}", fields.query(&TASK_FIELDS))>"Link to this task"</a> " · "
            <a href="/check">"Check something else"</a>
        </p>
    };
    Some(notice.into_any())
}

pub fn form(fields: Fields, error: Option<FieldError>, highlight: Option<Highlight>) -> AnyView {
    let is_strict = is_strict(&fields);
    let has_task = fields.filled("task").is_some();
    let form = Form::server_only(fields, error).restored_by_back();
    let fixed = |name| view! { <input type="hidden" name=name value=form.text(name) /> };
    let puzzle = match has_task {
        true => (
            Parameters::NAMES.map(fixed),
            is_strict.then(|| fixed("strict")),
            fixed("task"),
        )
            .into_any(),
        false => puzzle_fields(form, is_strict),
    };
    let columns = highlight.as_ref().and_then(|highlight| highlight.columns);
    view! {
        <form class="card checker" action="/check" method="post" enctype="multipart/form-data">
            <div
                class="editor"
                data-line=highlight.map(|highlight| highlight.line)
                data-columns=columns.map(|(first, end)| format!("{first} {end}"))
            >
                {form.area("moves", "Moves", EXAMPLE)}
            </div>
            <button class="main">"Check the moves"</button>
            {puzzle}
            // It is last, so that the other fields have arrived if its files are refused.
            <div class="field">
                <label for="file">"Or choose a file, or a whole class’s files."</label>
                <input id="file" type="file" name="file" multiple />
            </div>
            <div class="controls">
                <button>"Check the files"</button>
                {(!has_task).then(|| view! {
                    <button formmethod="get" name="task" value="on">"Set as a task"</button>
                })}
            </div>
        </form>
    }
    .into_any()
}

fn puzzle_fields(form: Form, is_strict: bool) -> AnyView {
    view! {
        <div class="field-row">
            {form.line("disks", "Disks", "numeric", "Auto")}
            {form.line("from", "Start", "text", "Auto")}
            {form.line("to", "Goal", "text", "Auto")}
            {form.rules(8)}
        </div>
        <label class="strictly">
            <input type="checkbox" name="strict" checked=is_strict />
            <span>
                <b>"Strict."</b> " Guess nothing: a blank means 3 disks, from A to the last tower."
            </span>
        </label>
    }
    .into_any()
}
