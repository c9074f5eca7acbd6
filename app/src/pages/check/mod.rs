//! `/check`: is this list of moves legal, and does it solve the puzzle?

mod diagnosis;
mod form;
mod guide;
mod marks;
mod notes;
mod report;
#[cfg(test)]
mod tests;
mod unreadable;
mod verdict;

use std::sync::Arc;

use hanoi::checker::{CheckError, Exercise, ExerciseError, check_parameters};
use hanoi::{Parameters, Verdict};
use http::StatusCode;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::error::PageError;
use super::head::Head;
use crate::request::{asset, redirect, set_status, use_fields};
use crate::solvers::use_solvers;
use crate::text::{InWords, t};
use crate::urls::{FieldError, Fields};
use form::Highlight;

/// More would make the box slow to type in, and the page heavy to send.
const MAX_SHOWN_MOVES_BYTES: usize = 1 << 20;
/// Far more than any position takes.
const MAX_SHOWN_PARAMETER_BYTES: usize = 4 << 10;

/// A file that was chosen in the form.
#[derive(Debug, Serialize, Deserialize)]
pub struct Upload {
    pub name: String,
    pub text: String,
}

/// The form as it was posted. The server provides it as context, and it replaces the query.
#[derive(Clone, Debug, Default)]
pub struct CheckForm {
    /// With a refusal, those that arrived before its cause.
    pub fields: Arc<Fields>,
    pub files: Arc<[Upload]>,
    /// The files or a long paste, packed for the form to send again. None if that is too large.
    pub kept: Option<String>,
    /// The body was too large, cut short or not this form.
    pub refusal: Option<PageError>,
}

impl CheckForm {
    /// The refusal of a body that this form would not send.
    pub fn not_this_form() -> PageError {
        PageError {
            status: StatusCode::BAD_REQUEST,
            message: t!(checker_error_other_form).into(),
        }
    }

    /// The refusal of more than so many `files`.
    pub fn too_many_files(files: usize) -> PageError {
        PageError {
            status: StatusCode::PAYLOAD_TOO_LARGE,
            message: t!(checker_error_too_many_files, files),
        }
    }
}

#[component]
pub fn CheckPage() -> impl IntoView {
    let posted = use_context::<CheckForm>();
    let is_posted = posted.is_some();
    let CheckForm {
        fields,
        files,
        kept,
        refusal,
    } = posted.unwrap_or_else(|| CheckForm {
        fields: Arc::new(use_fields()),
        ..CheckForm::default()
    });
    // One file takes the place of the box, so that it can be mended there.
    let text = match &files[..] {
        [file] => &file.text,
        _ => fields.get("moves"),
    };
    let mut shown = shown_again(&fields, text);
    // A link sets a task, and the form then carries it from one try to the next.
    let is_asked = fields.filled("task").is_some();
    let is_fixed = form::fixes_the_puzzle(&fields);
    if is_fixed && (is_asked || !is_posted && text.trim().is_empty()) {
        shown.set("task", "on");
    }
    let is_unkept = files.len() > 1 && kept.is_none();
    if let Some(kept) = kept.filter(|_| files.len() > 1 || shown.get("moves") != text) {
        shown.set("kept", kept);
    }
    if files.len() > 1 {
        shown.set("judge", "files");
    }
    let is_left_out = files.is_empty() && refusal.is_none() && shown.get("moves") != text;
    let refuse = |status, error: FieldError, highlight| {
        set_status(status);
        form::form(shown.clone(), Some(error), highlight)
    };
    let bad = |error, highlight| refuse(StatusCode::BAD_REQUEST, error, highlight);
    let missing = fields.filled("disks").map_or("disks", |_| "to");
    let content = match (refusal, fields.read_puzzle()) {
        (Some(PageError { status, message }), _) => {
            refuse(status, FieldError::new("moves", message), None)
        }
        (_, Err(error)) => bad(error, None),
        _ if is_fixed && fields.get("task") == form::NEW_TASK => {
            redirect(&form::task_address(&fields));
            ().into_any()
        }
        _ if is_asked && !is_fixed => bad(
            FieldError::new(missing, t!(checker_error_task_incomplete)),
            None,
        ),
        (_, Ok(_)) if files.len() > 1 => match table_of_marks(&fields, &files) {
            Ok(table) => (table, form::form(shown.clone(), None, None)).into_any(),
            Err(ExerciseError::Puzzle(error)) => bad(error.into(), None),
            Err(ExerciseError::NoMajority) => bad(
                FieldError::new(missing, t!(checker_error_no_majority)),
                None,
            ),
        },
        _ if text.trim().is_empty() => match (is_posted, files.is_empty()) {
            (false, _) => form::form(shown.clone(), None, None),
            (_, true) => bad(
                FieldError::new("moves", t!(checker_error_nothing_sent)),
                None,
            ),
            (_, false) => bad(FieldError::new("moves", t!(checker_error_empty_file)), None),
        },
        (_, Ok(_)) => match judge(&fields, text, shown.filled("task").is_some()) {
            Ok(verdict) => {
                let highlight = verdict.fault.map(|fault| Highlight::of(&fault, text));
                let form = form::form(shown.clone(), None, highlight);
                report::report(&verdict, text, form)
            }
            Err(CheckError::Puzzle(error)) => bad(error.into(), None),
            Err(CheckError::Unreadable(error)) => {
                let highlight = Highlight::line(error.line());
                bad(FieldError::new("moves", error.in_words()), Some(highlight))
            }
        },
    };
    view! {
        <Head
            title=t!(checker_page_title)
            description=t!(checker_page_description)
        />
        <header class="tool-header">
            <h1>{t!(checker_heading)}</h1>
            <p class="lead">{t!(checker_lead)}</p>
        </header>
        {form::task(&shown)}
        {is_left_out.then(|| view! {
            <p class="notice">{t!(checker_too_many_to_show)}</p>
        })}
        {is_unkept.then(|| view! { <p class="notice">{t!(checker_files_not_kept)}</p> })}
        {content}
        {guide::guide()}
        <script src=asset("editor.js") defer></script>
    }
}

/// A task's banner names its start, so no heading may give another.
fn judge(fields: &Fields, text: &str, is_task: bool) -> Result<Verdict, CheckError> {
    let (strictness, cache) = (form::strictness(fields), use_solvers().cache());
    let plain = fields.plain_puzzle().expect("the puzzle has been read");
    match is_task.then(|| Exercise::new(&plain.puzzle(), strictness, [text], &cache)) {
        Some(Ok(exercise)) => exercise.check(text, &cache),
        _ => check_parameters(&plain.puzzle(), text, strictness, &cache),
    }
}

fn table_of_marks(fields: &Fields, files: &[Upload]) -> Result<AnyView, ExerciseError> {
    let (strictness, cache) = (form::strictness(fields), use_solvers().cache());
    let plain = fields.plain_puzzle().expect("the puzzle has been read");
    let texts = files.iter().map(|file| &file.text);
    let exercise = Exercise::new(&plain.puzzle(), strictness, texts, &cache)?;
    let results = files
        .iter()
        .map(|file| (&*file.name, exercise.check(&file.text, &cache)));
    Ok(marks::table(exercise.puzzle(), results)?)
}

/// What the form holds once it is sent. A field that is too long to send back is left blank.
fn shown_again(sent: &Fields, moves: &str) -> Fields {
    let parameters =
        Parameters::NAMES.map(|name| (name, sent.get(name), MAX_SHOWN_PARAMETER_BYTES));
    let mut fields = Fields::default();
    for (name, text, limit) in
        parameters
            .into_iter()
            .chain([("moves", moves, MAX_SHOWN_MOVES_BYTES)])
    {
        // Escaping makes each of these four bytes longer, at most.
        if text.len() + 4 * text.matches(['&', '<']).count() <= limit {
            fields.set(name, text);
        }
    }
    if form::is_strict(sent) {
        fields.set("strict", "on");
    }
    fields
}
