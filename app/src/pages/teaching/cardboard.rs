//! `/teaching/cardboard`: a set to cut out.

use std::ops::RangeInclusive;

use hanoi::Disk;
use http::StatusCode;
use leptos::prelude::*;

use super::printout::Printout;
use super::{KitBar, templates};
use crate::components::board::{Board, Scene};
use crate::components::form::Form;
use crate::pages::examples::standard;
use crate::pages::head::Head;
use crate::request::{set_status, use_fields};

const CHOICES: RangeInclusive<u32> = 3..=8;
const DEFAULT_DISKS: u32 = 5;

/// A caption, and the lines of its picture.
const STEPS: [(&str, &str); 3] = [
    (
        "Print the next two pages at 100%, or “actual size”. Check the printed ruler against a \
         real one. If it is about 7 mm too long, as from Safari, print at 94%.",
        "M30 5h60v70h-60z M45 30a9 9 0 1 0 18 0a9 9 0 1 0-18 0 \
         M68 26a6 6 0 1 0 12 0a6 6 0 1 0-12 0 \
         M10 52h100v14h-100z M20 52v7 M30 52v4 M40 52v7 M50 52v4 M60 52v7 M70 52v4 M80 52v7 M90 \
         52v4 M100 52v7",
    ),
    (
        "Glue both pages to thick card, such as a cereal box. Two layers make disks that are \
         easier to pick up.",
        "M8 58l30-18h64l-30 18z M8 58v7h64l30-18v-7 M72 58v7 M8 28l30-18h64l-30 18z \
         M50 32v14m-4-5l4 5l4-5 M106 50h9v25h-9z M108 50v-6h5v6",
    ),
    (
        "When it is dry, cut out each disk and the base. Colour the disks if you like.",
        "M10 40a28 28 0 1 0 56 0a28 28 0 1 0-56 0 M62 16l34 38 M62 58l34-34 \
         M94 60a7 7 0 1 0 14 0a7 7 0 1 0-14 0 M94 19a7 7 0 1 0 14 0a7 7 0 1 0-14 0",
    ),
];

/// The instructions, and templates for the disks in the query.
#[component]
pub fn CardboardPage() -> impl IntoView {
    let mut fields = use_fields();
    let disks = fields.number("disks", CHOICES, DEFAULT_DISKS);
    if let Ok(disks) = disks {
        fields.set("disks", disks.to_string());
    }
    if disks.is_err() {
        set_status(StatusCode::BAD_REQUEST);
    }
    view! {
        <Head
            title="Make a cardboard Tower of Hanoi: printable template"
            description="A true-to-size template for a Tower of Hanoi with 3 to 8 disks, and how \
             to make it from a cereal box."
        />
        <KitBar />
        <h1 class="unseen">"A cardboard set"</h1>
        <form class="card choices" action="/teaching/cardboard" autocomplete="off">
            {Form::server_only(fields, disks.clone().err())
                .line("disks", "Disks (3 to 8)", "numeric", "5")}
            <button>"Show it"</button>
            <p class="help">
                "It prints on three pages of A4 or Letter. For more sets, print the last two \
                 pages again."
            </p>
        </form>
        <Printout sheets=disks.ok().map(|disks| pages(disks as Disk)) />
    }
}

fn pages(disks: Disk) -> AnyView {
    let step = |(caption, lines): (&'static str, &'static str)| {
        view! {
            <li>
                <svg viewBox="0 0 120 80" aria-hidden="true"><path d=lines /></svg>
                <p>{caption}</p>
            </li>
        }
    };
    let puzzle = standard(disks);
    view! {
        <section class="paper">
            <header><h2>"Make a Tower of Hanoi"</h2></header>
            <p>"You need card, glue, scissors and a ruler."</p>
            <ol class="making">
                {STEPS.map(step)}
                <li>
                    <Board scene=Scene::still(&puzzle, *puzzle.start()) />
                    <p>"Pile the disks on A, biggest at the bottom. Now get them to C!"</p>
                </li>
            </ol>
            <h3>"The rules"</h3>
            <p>
                "Move one disk at a time. Take only the top disk of a pile. Never put a disk on a \
                 smaller one."
            </p>
            <h3>"Would you like pegs?"</h3>
            <p>
                "The piles work well flat. For pegs, ask a grown-up to make a hole at each cross. "
                "Then stand three pencils in lumps of modelling clay, one on each circle of the \
                 base."
            </p>
        </section>
        <section class="paper template" aria-label="The disks">{templates::disks(disks)}</section>
        <section class="paper template" aria-label="The base">{templates::base(disks)}</section>
    }
    .into_any()
}
