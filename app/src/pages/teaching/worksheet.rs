//! `/teaching/worksheet`: two pages for a pupil, and a key.

use hanoi::puzzle::Disk;
use http::StatusCode;
use leptos::prelude::*;

use super::KitBar;
use super::printout::Printout;
use super::sheet::{LEVELS, MAX_SEED, Question, Sheet, TABLE_DISKS};
use crate::components::board::{Board, Scene};
use crate::components::form::Form;
use crate::components::playback::Shortest;
use crate::pages::examples::fewest_moves;
use crate::pages::head::Head;
use crate::request::{set_status, use_fields};
use crate::text::{Message, and_list, href, html, quoted, t};

/// The worksheet for the level and seed in the query.
#[component]
pub fn WorksheetPage() -> impl IntoView {
    let mut fields = use_fields();
    let level = fields.number("level", 1..=LEVELS.len() as u32, 2);
    let seed = fields.number("seed", 0..=MAX_SEED, 1);
    let (level_error, seed_error) = (level.clone().err(), seed.clone().err());
    let is_valid = level.is_ok() && seed.is_ok();
    let (level, seed) = (level.unwrap_or(2), seed.unwrap_or(1));
    if seed_error.is_none() {
        fields.set("seed", seed.to_string());
    }
    if !is_valid {
        set_status(StatusCode::BAD_REQUEST);
    }
    let sheet = Sheet::new(level, seed);
    let option = |(value, ages): (u32, Message)| {
        let name = t!(worksheet_level_option, level = value, ages = ages.text());
        view! { <option value=value selected=value == level>{name}</option> }
    };
    let typed = quoted(fields.get("level"));
    let bad_level = level_error.map(|_| t!(worksheet_no_such_level, typed));
    let next = format!("/teaching/worksheet?level={level}&seed={}", sheet.next_seed);
    // The seed is a name to type back in, so its digits are not grouped.
    let label = t!(worksheet_label, level, sheet = seed.to_string());
    view! {
        <Head title=t!(worksheet_page_title) description=t!(worksheet_description) />
        <KitBar />
        <h1 class="unseen">{t!(worksheet_title)}</h1>
        <form class="card choices" action=href("/teaching/worksheet") autocomplete="off">
            <div class="field">
                <label for="level">{t!(worksheet_level)}</label>
                <select id="level" name="level">
                    {(1..).zip(LEVELS).map(option).collect_view()}
                </select>
                <p class="warning">{bad_level}</p>
            </div>
            {Form::server_only(fields, seed_error)
                .line("seed", t!(worksheet_number), "numeric", "1")}
            <button>{t!(lesson_kit_show)}</button>
            <a class="button" href=href(&next)>{t!(worksheet_another)}</a>
            <p class="help">{t!(worksheet_help)}</p>
        </form>
        <Printout sheets=is_valid.then(|| pages(sheet, label)) />
    }
}

fn pages(sheet: Sheet, label: String) -> AnyView {
    let heading =
        |title: &'static str| view! { <header><h2>{title}</h2> <p>{label.clone()}</p></header> };
    let name = || {
        view! {
            <p class="blanks">
                <span>{t!(worksheet_name)}</span> <span>{t!(worksheet_date)}</span>
            </p>
        }
    };
    let ask = |question: &Question| {
        view! { <li>{item(question.topic, &question.text)} {lines(question.lines)}</li> }
    };
    let answer = |question: &Question| view! { <li>{item(question.topic, &question.answer)}</li> };
    let record = |text: &str| item(t!(worksheet_record_topic), text);
    let counts = and_list((1..=TABLE_DISKS).map(fewest_moves));
    view! {
        <section class="paper">
            {heading(t!(worksheet_heading))}
            {name()}
            <p>{t!(worksheet_rules)}</p>
            <ol class="questions">
                <li>{record(t!(worksheet_record_question))} {results(TABLE_DISKS)}</li>
                {sheet.questions.iter().map(ask).collect_view()}
            </ol>
        </section>
        <section class="paper">
            {heading(t!(worksheet_finish_heading))}
            {name()}
            <p>{t!(worksheet_finish_task)}</p>
            <div class="problems">{('a'..).zip(&sheet.problems).map(problem).collect_view()}</div>
        </section>
        <section class="paper">
            {heading(t!(worksheet_key_heading))}
            <ol class="questions">
                <li>{record(&t!(worksheet_record_answer, counts))}</li>
                {sheet.questions.iter().map(answer).collect_view()}
            </ol>
            <h3>{t!(worksheet_finish_heading)}</h3>
            <p>{t!(worksheet_one_solution)}</p>
            {('a'..).zip(&sheet.problems).map(solved).collect_view()}
        </section>
    }
    .into_any()
}

fn item(topic: &str, text: &str) -> impl IntoView + use<> {
    let item = html!(worksheet_item, topic, text);
    view! { <span inner_html=item /> }
}

fn lines(count: usize) -> impl IntoView {
    (0..count)
        .map(|_| view! { <span class="writing-line"></span> })
        .collect_view()
}

fn results(disks: Disk) -> impl IntoView {
    let row = move |name: &'static str| {
        view! {
            <tr>
                <th scope="row">{name}</th>
                {(1..=disks).map(|_| view! { <td></td> }).collect_view()}
            </tr>
        }
    };
    let rows = [
        t!(worksheet_table_first_try),
        t!(worksheet_table_best),
        t!(worksheet_table_class_best),
    ];
    let column = |count: Disk| view! { <th scope="col">{count}</th> };
    view! {
        <table class="results">
            <thead>
                <tr>
                    <th scope="row">{t!(worksheet_table_disks)}</th>
                    {(1..=disks).map(column).collect_view()}
                </tr>
            </thead>
            <tbody>{rows.map(row)}</tbody>
        </table>
    }
}

fn problem((letter, problem): (char, &Shortest)) -> impl IntoView + use<> {
    view! {
        <figure>
            <figcaption>{format!("({letter})")}</figcaption>
            <Board scene=Scene::still(&problem.puzzle, *problem.puzzle.start()) />
            <p class="blanks"><span>{t!(worksheet_fewest_moves)}</span></p>
            {lines(5)}
        </figure>
    }
}

fn solved((letter, problem): (char, &Shortest)) -> impl IntoView + use<> {
    let step = |step: hanoi::solver::Step| view! { <span class="together">{step.action.to_string()}</span> " " };
    let moves = problem.solution.len();
    view! {
        <p class="solved">
            <strong>{t!(worksheet_solution_length, letter, moves)}</strong> " "
            {problem.solution.steps().map(step).collect_view()}
        </p>
    }
}
