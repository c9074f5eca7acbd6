//! `/strategies`: how to solve it, and why that works.

mod figures;
mod patterns;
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

/// A section's id, its heading and its content.
type Section = (&'static str, &'static str, fn(SectionContext) -> AnyView);

const SECTIONS: [Section; 10] = [
    ("idea", "The one idea", recursion::idea),
    ("small", "Start small", patterns::small),
    ("first", "The first move", patterns::first_move),
    ("shortcut", "The shortcut", patterns::shortcut),
    ("binary", "It counts in binary", patterns::binary),
    ("lost", "When you are lost", patterns::lost),
    ("map", "The map", patterns::map),
    ("code", "For programmers", recursion::code),
    ("proof", "Why so many moves?", proof::proof),
    ("variants", "Other puzzles", variants::variants),
];

/// The section being written, and the disks that its figure has.
#[derive(Clone, Copy)]
struct SectionContext {
    id: &'static str,
    disks: Disk,
}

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
    let sections =
        SECTIONS.map(|(id, title, body)| (id, title, body(SectionContext { id, disks })));
    let lead = "One idea solves every Tower of Hanoi. Here it is, with the patterns it makes.";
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
        <Article title="Strategies" lead sections=sections.into() />
    }
}

impl SectionContext {
    fn figure(self, make: fn(Disk) -> Figure) -> AnyView {
        let Figure {
            puzzle,
            heading,
            slides,
        } = make(self.disks);
        let props = FigureIsland {
            puzzle,
            heading: heading.into(),
            slides,
        };
        self.with_disk_picker(view! { <Island props /> })
    }

    /// `figure`, under the links that change its disks.
    fn with_disk_picker(self, figure: impl IntoView + 'static) -> AnyView {
        let choice = |disks: Disk| {
            view! {
                <a
                    class="button chip"
                    href=format!("/strategies?disks={disks}#{}-figure", self.id)
                    aria-current=(disks == self.disks).then_some("true")
                >
                    {disks} <span class="unseen">" disks"</span>
                </a>
            }
        };
        view! {
            <div class="picked-figure" id=format!("{}-figure", self.id)>
                <p class="chips"><span>"Disks"</span> {CHOICES.map(choice).collect_view()}</p>
                {figure}
            </div>
        }
        .into_any()
    }
}
