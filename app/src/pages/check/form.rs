//! The checker's form, and the task that its fields set.

use hanoi::checker::{Fault, Strictness};
use hanoi::{Parameters, Position, Puzzle};
use leptos::prelude::*;

use crate::components::form::Form;
use crate::text::{extra_rule, href, html, sentences, stacks, t};
use crate::urls::{FieldError, Fields};

const TASK_FIELDS: [&str; 6] = ["disks", "from", "to", "towers", "rules", "strict"];
/// The value of `task` that asks for a link to the task that the fields set.
pub const NEW_TASK: &str = "new";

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

pub fn strictness(fields: &Fields) -> Strictness {
    Strictness::strict_if(is_strict(fields))
}

/// Whether the fields leave nothing to be worked out from the moves.
pub fn fixes_the_puzzle(fields: &Fields) -> bool {
    let has_disks = fields.filled("disks").is_some() || fields.get("to").trim().len() > 1;
    let is_whole = is_strict(fields) || has_disks && fields.filled("to").is_some();
    is_whole && fields.read_puzzle().is_ok()
}

/// It leaves out the moves, which would give the answer away.
pub fn task_address(fields: &Fields) -> String {
    href(&format!("/check{}", fields.query(&TASK_FIELDS)))
}

/// What is asked, if the form has a task.
pub fn task(fields: &Fields) -> Option<AnyView> {
    fields.filled("task")?;
    let puzzle = fields.read_puzzle().ok()?.puzzle;
    let (rules, towers) = (puzzle.rules(), puzzle.rules().tower_count());
    let terms = [
        (towers > 3).then(|| t!(checker_task_towers, towers)),
        extra_rule(rules).map(String::from),
        is_strict(fields).then(|| t!(checker_task_numbering).into()),
    ];
    let terms = sentences(terms.into_iter().flatten());
    let link = task_address(fields);
    let notice = view! {
        <p class="notice asked">
            <strong>{aim(&puzzle)}</strong> " " {terms} " "
            <a href=link>{t!(checker_task_link)}</a> " · "
            <a href=href("/check")>{t!(checker_task_leave)}</a>
        </p>
    };
    Some(notice.into_any())
}

fn aim(puzzle: &Puzzle) -> String {
    let end = |end: &Position| match end.single_tower() {
        Some(tower) => (true, tower.to_string()),
        None => (false, stacks(puzzle.rules(), end)),
    };
    let ((from_tower, start), (to_tower, goal)) = (end(puzzle.start()), end(puzzle.goal()));
    let disks = puzzle.disks();
    match (from_tower, to_tower) {
        (true, true) => t!(checker_task_tower_to_tower, disks, start, goal),
        (true, false) => t!(checker_task_tower_to_position, disks, start, goal),
        (false, true) => t!(checker_task_position_to_tower, disks, start, goal),
        (false, false) => t!(checker_task_position_to_position, disks, start, goal),
    }
}

pub fn form(fields: Fields, error: Option<FieldError>, highlight: Option<Highlight>) -> AnyView {
    let is_strict = is_strict(&fields);
    let has_task = fields.filled("task").is_some();
    let kept = fields.filled("kept").map(str::to_owned);
    let is_kept = kept.is_some();
    let has_files = fields.filled("judge").is_some();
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
        <form class="card checker" data-carried action=href("/check") method="post" enctype="multipart/form-data">
            // Enter in a field presses a form's first button.
            {has_files.then(|| view! { <button name="judge" value="files" hidden></button> })}
            <div
                class="editor"
                data-line=highlight.map(|highlight| highlight.line)
                data-columns=columns.map(|(first, end)| format!("{first} {end}"))
                data-stale=t!(checker_stale_verdict)
            >
                {form.area("moves", t!(checker_moves_label), t!(checker_moves_example))}
            </div>
            <button class="main" name="judge" value="moves">{t!(checker_check_moves)}</button>
            {puzzle}
            {kept.map(|kept| view! { <input type="hidden" name="kept" value=kept /> })}
            {(has_files && is_kept).then(|| view! { <p class="help">{t!(checker_files_kept)}</p> })}
            // The file input is last, so the other fields still arrive if its files are refused.
            <div class="field">
                <label for="file">{t!(checker_file_label)}</label>
                <input id="file" type="file" name="file" multiple />
            </div>
            <div class="controls">
                <button name="judge" value="files">{t!(checker_check_files)}</button>
                {(!has_task).then(|| view! {
                    <button name="task" value=NEW_TASK>{t!(checker_set_task)}</button>
                })}
            </div>
        </form>
    }
    .into_any()
}

fn puzzle_fields(form: Form, is_strict: bool) -> AnyView {
    view! {
        <div class="field-row">
            {form.line("disks", t!(checker_disks_label), "numeric", t!(checker_automatic))}
            {form.line("from", t!(checker_start_label), "text", t!(checker_automatic))}
            {form.line("to", t!(checker_goal_label), "text", t!(checker_automatic))}
            {form.rules(8)}
        </div>
        <label class="strictly">
            <input type="checkbox" name="strict" checked=is_strict />
            <span inner_html=html!(checker_strict_label) />
        </label>
    }
    .into_any()
}
