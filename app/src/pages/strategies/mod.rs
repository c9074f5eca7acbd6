//! `/strategies`: how to solve it, and why that works.

mod figures;
mod patterns;
mod proof;
mod recursion;
mod variants;

use std::ops::RangeInclusive;

use hanoi::Disk;
use leptos::prelude::*;

use super::article::article;
use super::shell::{Bundle, Shell};
use super::{Page, Request};
use crate::islands::{LIVE_FIGURE, live_figure};
use crate::widgets::Form;
use figures::Figure;

const SHELL: Shell = Shell {
    path: "/strategies",
    title: "Tower of Hanoi strategies: how to solve it, and why it works",
    description: "The one idea that solves any Tower of Hanoi, the first move, a shortcut, what \
                  to do when you are lost, the recursive function and the proof.",
    bundle: Some(Bundle::Tools),
};

const CHOICES: RangeInclusive<Disk> = 2..=7;
const USUAL_DISKS: Disk = 4;

/// An anchor, a heading and what goes under it.
type Section = (&'static str, &'static str, fn(Place) -> AnyView);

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
struct Place {
    id: &'static str,
    disks: Disk,
}

/// The strategies, with figures for the disks that the query names.
pub fn strategies(request: &Request) -> Page {
    let read = request.fields.number("disks", CHOICES, USUAL_DISKS);
    let disks = read.clone().unwrap_or(USUAL_DISKS);
    SHELL.render(request, if read.is_ok() { 200 } else { 400 }, || {
        let mend = read.err().map(|fault| {
            let form = Form::still(request.fields.clone(), Some(fault));
            view! {
                <form class="card mend go-to" action="/strategies">
                    {form.line("disks", "Disks in the figures", "numeric", "")}
                    <button class="main">"Show them"</button>
                </form>
            }
        });
        let sections = SECTIONS.map(|(id, title, body)| (id, title, body(Place { id, disks })));
        let lead = "One idea solves every Tower of Hanoi. Here it is, with the patterns it makes.";
        let still = view! {
            <noscript>
                <p class="notice">"JavaScript is off, so the figures stand still."</p>
            </noscript>
        };
        (mend, still, article("Strategies", lead, sections.into()))
    })
}

impl Place {
    fn figure(self, make: fn(Disk) -> Figure) -> AnyView {
        let Figure {
            puzzle,
            heading,
            slides,
        } = make(self.disks);
        self.picked(LIVE_FIGURE.draw(live_figure::props(&puzzle, heading, &slides)))
    }

    /// `figure`, under the links that change its disks.
    fn picked(self, figure: impl IntoView + 'static) -> AnyView {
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
