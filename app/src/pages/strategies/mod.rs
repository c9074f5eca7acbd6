//! `/strategies`: how to solve it, and why that works.

mod figures;
mod patterns;
mod pictures;
mod proof;
mod recursion;
mod variants;

use std::ops::RangeInclusive;

use hanoi::Disk;
use http::StatusCode;
use leptos::prelude::*;

use super::article::Article;
use super::head::Head;
use crate::components::form::Form;
use crate::islands::Island;
use crate::islands::list::FigureIsland;
use crate::request::{set_status, use_fields};
use figures::Figure;

const CHOICES: RangeInclusive<Disk> = 2..=7;
const DEFAULT_DISKS: Disk = 4;

/// A topic's id, its heading, and its content for a number of disks.
type Topic = (&'static str, &'static str, fn(Disk) -> AnyView);

/// Each part's id, its heading and its topics.
const PARTS: [(&str, &str, &[Topic]); 3] = [
    (
        "trick",
        "The trick",
        &[
            ("idea", "The one idea", recursion::idea),
            ("small", "Start small", patterns::small),
            ("first", "The first move", patterns::first_move),
            ("shortcut", "The shortcut", patterns::shortcut),
            ("lost", "When you are lost", patterns::lost),
        ],
    ),
    (
        "mathematics",
        "The mathematics",
        &[
            ("proof", "Why so many moves?", proof::proof),
            ("binary", "It counts in binary", patterns::binary),
            ("map", "The map", patterns::map),
            ("variants", "Other puzzles", variants::variants),
        ],
    ),
    (
        "code",
        "The code",
        &[("recursion", "A function that calls itself", recursion::code)],
    ),
];

/// The strategies, with figures for the disks that the query names.
#[component]
pub fn StrategiesPage() -> impl IntoView {
    let fields = use_fields();
    let read = fields.number("disks", CHOICES, DEFAULT_DISKS);
    let disks = read.clone().unwrap_or(DEFAULT_DISKS);
    let fix = read.err().map(|error| {
        set_status(StatusCode::BAD_REQUEST);
        let form = Form::server_only(fields, Some(error));
        view! {
            <form class="card fix-link go-to" action="/strategies">
                {form.line("disks", "Disks in the figures", "numeric", "")}
                <button class="main">"Show them"</button>
            </form>
        }
    });
    let topic = |&(id, title, body): &Topic| {
        view! { <div class="topic" id=id><h3>{title}</h3> {body(disks)}</div> }
    };
    let sections = PARTS.map(|(id, title, topics)| {
        (
            id,
            title,
            topics.iter().map(topic).collect_view().into_any(),
        )
    });
    let choice = |choice: Disk| {
        view! {
            <a
                class="button chip"
                href=format!("/strategies?disks={choice}")
                aria-current=(choice == disks).then_some("true")
            >
                {choice} <span class="unseen">" disks"</span>
            </a>
        }
    };
    let choices = CHOICES.map(choice).collect_view();
    let lead = "One idea solves every Tower of Hanoi.";
    view! {
        <Head
            title="Tower of Hanoi strategies: how to solve it, and why it works"
            description="The one idea that solves any Tower of Hanoi, the first move, a \
             shortcut, what to do when you are lost, the recursive function and the \
             proof."
        />
        {fix}
        <noscript>
            <p class="notice">"JavaScript is off, so the figures stand still."</p>
        </noscript>
        <Article title="Strategies" lead sections=sections.into()>
            <p class="chips size-picker"><span>"Disks"</span> {choices}</p>
        </Article>
    }
}

/// A figure to step through. Links that people have kept name it by `id`.
fn live_figure(id: &'static str, figure: Figure) -> AnyView {
    let props = FigureIsland {
        puzzle: figure.puzzle,
        heading: figure.heading.into(),
        slides: figure.slides,
    };
    view! { <div id=id><Island props /></div> }.into_any()
}
