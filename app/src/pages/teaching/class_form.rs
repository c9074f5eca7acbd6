//! The form that starts a class.

use http::StatusCode;
use leptos::prelude::*;

use crate::classes::{Aid, Plan, Task};
use crate::components::form::Form;
use crate::features::teacher::read_tasks;
use crate::levels::CHAPTERS;
use crate::pages::PageError;
use crate::pages::examples::standard;
use crate::request::set_status;
use crate::text::{href, t};
use crate::urls::{FieldError, Fields};

/// The rows of the lesson's table.
const LESSON_DISKS: u8 = 5;

/// The name of the box that hides `aid`.
fn switch_name(aid: Aid) -> String {
    format!("hide-{}", aid.name())
}

/// What a teacher sent. The server provides it as context if no class came of it.
#[derive(Clone)]
pub struct ClassForm {
    fields: Fields,
    pub plan: Result<Plan, FieldError>,
    pub refusal: Option<PageError>,
}

impl ClassForm {
    pub fn new(fields: Fields) -> Self {
        let hide = Aid::ALL
            .into_iter()
            .filter(|&aid| fields.filled(&switch_name(aid)).is_some());
        let plan = tasks(&fields).and_then(|tasks| {
            let plan = Plan {
                tasks,
                hide: hide.collect(),
            };
            plan.check()
                .map(|()| plan)
                .map_err(|why| FieldError::new("puzzles", why))
        });
        Self {
            fields,
            plan,
            refusal: None,
        }
    }

    /// The lesson, with everything hidden.
    fn blank() -> Self {
        let mut fields = Fields::default();
        for aid in Aid::ALL {
            fields.set(&switch_name(aid), "on");
        }
        Self::new(fields)
    }
}

fn tasks(fields: &Fields) -> Result<Vec<Task>, FieldError> {
    match fields.get("tasks") {
        "own" => read_tasks(fields.get("puzzles")).map_err(|why| FieldError::new("puzzles", why)),
        "chapter" if fields.get("chapter") == "all" => Ok(Task::of_course(None)),
        "chapter" => {
            let number = fields.number("chapter", 1..=CHAPTERS.len() as u8, 1)?;
            Ok(Task::of_course(Some(usize::from(number) - 1)))
        }
        _ => Ok((1..=LESSON_DISKS)
            .map(|disks| Task::of_puzzle(standard(disks)))
            .collect()),
    }
}

#[component]
pub fn StartClass() -> impl IntoView {
    let ClassForm {
        fields,
        plan,
        refusal,
    } = use_context().unwrap_or_else(ClassForm::blank);
    let error = plan.err();
    match &refusal {
        Some(refusal) => set_status(refusal.status),
        None if error.is_some() => set_status(StatusCode::BAD_REQUEST),
        None => {}
    }
    let elsewhere = error.clone().filter(|error| error.field != "puzzles");
    let alert = refusal
        .map(|refusal| refusal.message)
        .or(elsewhere.map(|error| error.why));
    let kind = |value: &'static str, label: String| {
        let checked = fields.filled("tasks").unwrap_or("lesson") == value;
        view! {
            <input type="radio" id=value name="tasks" value=value checked=checked />
            <label for=value>{label}</label>
        }
    };
    let chapters = (1..).zip(CHAPTERS).map(|(number, chapter): (u8, _)| {
        let selected = fields.get("chapter") == number.to_string();
        let name = format!("{number}. {}", chapter.title.text());
        view! { <option value=number selected=selected>{name}</option> }
    });
    let switch = |aid: Aid| {
        let checked = fields.filled(&switch_name(aid)).is_some();
        view! {
            <label>
                <input type="checkbox" name=switch_name(aid) checked=checked />
                {aid.label()}
            </label>
        }
    };
    let form = Form::server_only(fields.clone(), error).restored_by_back();
    view! {
        <form class="card start-class" data-carried method="post" action=href("/teaching/class")>
            <header>
                <h2>{t!(classes_start_a_class)}</h2>
                <a class="button" href=href("/class")>{t!(classes_form_go_back)}</a>
            </header>
            <p>{t!(classes_form_about)}</p>
            {alert.map(|why| view! { <p class="notice warning" role="alert">{why}</p> })}
            <fieldset class="task-kinds">
                <legend>{t!(classes_tasks)}</legend>
                {kind("lesson", t!(classes_form_lesson, disks = LESSON_DISKS))}
                {kind("chapter", t!(classes_form_course_chapter).into())}
                <div class="field">
                    <select name="chapter" aria-label=t!(classes_form_chapter)>
                        {chapters.collect_view()}
                        <option value="all" selected=fields.get("chapter") == "all">{t!(classes_form_whole_course)}</option>
                    </select>
                    <p class="help">{t!(classes_form_chapter_help)}</p>
                </div>
                {kind("own", t!(classes_form_own_puzzles).into())}
                <div>
                    {form.area("puzzles", t!(classes_form_puzzles), "3, 4, 5")}
                    <p class="help">{t!(classes_form_puzzles_help)}</p>
                </div>
            </fieldset>
            <fieldset>
                <legend>{t!(classes_form_hide)}</legend>
                {Aid::ALL.map(switch)}
            </fieldset>
            <div class="controls">
                <button class="main">{t!(classes_form_start)}</button>
            </div>
        </form>
    }
}
