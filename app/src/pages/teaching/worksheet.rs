//! `/teaching/worksheet`: two pages for a pupil, and a key.

use hanoi::Disk;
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
use crate::text::{counted, listed};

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
    let option = |(value, name): (u32, &str)| {
        view! {
            <option value=value selected=value == level>{format!("{value}: {name}")}</option>
        }
    };
    let typed_level = hanoi::words::quoted(fields.get("level"));
    let bad_level = level_error.map(|_| format!("There is no level {typed_level}. Choose one."));
    let next = format!("/teaching/worksheet?level={level}&seed={}", sheet.next_seed);
    view! {
        <Head
            title="Tower of Hanoi worksheet, with answers"
            description="A printable Tower of Hanoi worksheet at three levels, with an answer \
             key. Change the sheet number for new problems."
        />
        <KitBar />
        <h1 class="unseen">"Worksheet"</h1>
        <form class="card choices" action="/teaching/worksheet" autocomplete="off">
            <div class="field">
                <label for="level">"Level"</label>
                <select id="level" name="level">
                    {(1..).zip(LEVELS).map(option).collect_view()}
                </select>
                <p class="warning">{bad_level}</p>
            </div>
            {Form::server_only(fields, seed_error).line("seed", "Sheet number", "numeric", "1")}
            <button>"Show it"</button>
            <a class="button" href=next>"Another sheet"</a>
            <p class="help">
                "The same number always gives the same sheet. The last page is the key, so \
                 don’t hand it out."
            </p>
        </form>
        <Printout sheets=is_valid.then(|| pages(sheet, format!("Level {level}, sheet {seed}"))) />
    }
}

fn pages(sheet: Sheet, label: String) -> AnyView {
    let heading =
        |title: &'static str| view! { <header><h2>{title}</h2> <p>{label.clone()}</p></header> };
    let name = || view! { <p class="blanks"><span>"Name"</span> <span>"Date"</span></p> };
    let ask = |question: &Question| {
        view! {
            <li>
                <strong>{format!("{}. ", question.topic)}</strong>
                {question.text.clone()}
                {lines(question.lines)}
            </li>
        }
    };
    let answer = |question: &Question| {
        view! {
            <li><strong>{format!("{}. ", question.topic)}</strong> {question.answer.clone()}</li>
        }
    };
    let counts = listed((1..=TABLE_DISKS).map(fewest_moves), "and");
    view! {
        <section class="paper">
            {heading("The Tower of Hanoi")}
            {name()}
            <p>
                "Move the stack from A to C. Move one disk at a time, take only a top disk, and \
                 never put a disk on a smaller one."
            </p>
            <ol class="questions">
                <li>
                    <strong>"Play and record. "</strong> "Count your moves." {results(TABLE_DISKS)}
                </li>
                {sheet.questions.iter().map(ask).collect_view()}
            </ol>
        </section>
        <section class="paper">
            {heading("Finish from here")}
            {name()}
            <p>"Get every disk to C in the fewest moves. Write a move like this: A → C."</p>
            <div class="problems">{('a'..).zip(&sheet.problems).map(problem).collect_view()}</div>
        </section>
        <section class="paper">
            {heading("Answer key")}
            <ol class="questions">
                <li>
                    <strong>"Play and record. "</strong> {format!("The fewest moves are {counts}.")}
                </li>
                {sheet.questions.iter().map(answer).collect_view()}
            </ol>
            <h3>"Finish from here"</h3>
            <p>"Each has only one shortest solution."</p>
            {('a'..).zip(&sheet.problems).map(solved).collect_view()}
        </section>
    }
    .into_any()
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
    let column = |count: Disk| view! { <th scope="col">{count}</th> };
    view! {
        <table class="results">
            <thead>
                <tr><th scope="row">"Disks"</th> {(1..=disks).map(column).collect_view()}</tr>
            </thead>
            <tbody>{["My first try", "My best", "Fewest in the class"].map(row)}</tbody>
        </table>
    }
}

fn problem((letter, problem): (char, &Shortest)) -> impl IntoView + use<> {
    view! {
        <figure>
            <figcaption>{format!("({letter})")}</figcaption>
            <Board scene=Scene::still(&problem.puzzle, *problem.puzzle.start()) />
            <p class="blanks"><span>"Fewest moves"</span></p>
            {lines(5)}
        </figure>
    }
}

fn solved((letter, problem): (char, &Shortest)) -> impl IntoView + use<> {
    let step =
        |step: hanoi::Step| view! { <span class="together">{step.action.to_string()}</span> " " };
    view! {
        <p class="solved">
            <strong>{format!("({letter}) {}. ", counted(problem.solution.len(), "move"))}</strong>
            {problem.solution.steps().map(step).collect_view()}
        </p>
    }
}
