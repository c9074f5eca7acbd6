//! `/teaching/cardboard`: a set to cut out.

use std::ops::RangeInclusive;

use hanoi::puzzle::Disk;
use http::StatusCode;
use leptos::prelude::*;

use super::printout::Printout;
use super::{KitBar, templates};
use crate::components::board::{Board, Scene};
use crate::components::form::Form;
use crate::pages::examples::standard;
use crate::pages::head::Head;
use crate::request::{set_status, use_fields};
use crate::text::{Message, href, message, t};

const CHOICES: RangeInclusive<u32> = 3..=8;
const DEFAULT_DISKS: u32 = 5;

/// A caption, and the lines of its picture.
const STEPS: [(Message, &str); 3] = [
    (
        message!(cardboard_step_print),
        "M30 5h60v70h-60z M45 30a9 9 0 1 0 18 0a9 9 0 1 0-18 0 \
         M68 26a6 6 0 1 0 12 0a6 6 0 1 0-12 0 \
         M10 52h100v14h-100z M20 52v7 M30 52v4 M40 52v7 M50 52v4 M60 52v7 M70 52v4 M80 52v7 M90 \
         52v4 M100 52v7",
    ),
    (
        message!(cardboard_step_glue),
        "M8 58l30-18h64l-30 18z M8 58v7h64l30-18v-7 M72 58v7 M8 28l30-18h64l-30 18z \
         M50 32v14m-4-5l4 5l4-5 M106 50h9v25h-9z M108 50v-6h5v6",
    ),
    (
        message!(cardboard_step_cut),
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
        <Head title=t!(cardboard_page_title) description=t!(cardboard_description) />
        <KitBar />
        <h1 class="unseen">{t!(cardboard_title)}</h1>
        <form class="card choices" action=href("/teaching/cardboard") autocomplete="off">
            {Form::server_only(fields, disks.clone().err())
                .line("disks", t!(cardboard_disks_field), "numeric", "5")}
            <button>{t!(lesson_kit_show)}</button>
            <p class="help">{t!(cardboard_help)}</p>
        </form>
        <Printout sheets=disks.ok().map(|disks| pages(disks as Disk)) />
    }
}

fn pages(disks: Disk) -> AnyView {
    let step = |(caption, lines): (Message, &'static str)| {
        view! {
            <li>
                <svg viewBox="0 0 120 80" aria-hidden="true"><path d=lines /></svg>
                <p>{caption.text()}</p>
            </li>
        }
    };
    let puzzle = standard(disks);
    view! {
        <section class="paper">
            <header><h2>{t!(cardboard_heading)}</h2></header>
            <p>{t!(cardboard_materials)}</p>
            <ol class="making">
                {STEPS.map(step)}
                <li>
                    <Board scene=Scene::still(&puzzle, *puzzle.start()) />
                    <p>{t!(cardboard_step_play)}</p>
                </li>
            </ol>
            <h3>{t!(cardboard_rules_heading)}</h3>
            <p>{t!(cardboard_rules)}</p>
            <h3>{t!(cardboard_pegs_heading)}</h3>
            <p>{t!(cardboard_pegs)}</p>
        </section>
        <section class="paper template" aria-label=t!(cardboard_disks_page)>
            {templates::disks(disks)}
        </section>
        <section class="paper template" aria-label=t!(cardboard_base_page)>
            {templates::base(disks)}
        </section>
    }
    .into_any()
}
