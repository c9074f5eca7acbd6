//! `/learn`: the puzzle, for someone who has never seen it.

mod basics;
mod figures;
mod winning;

use hanoi::Disk;
use leptos::prelude::*;

use super::article::article;
use super::examples::{fewest_moves, standard};
use super::shell::{Bundle, Shell};
use super::{Page, Request};

const SHELL: Shell = Shell {
    path: "/learn",
    title: "How to play the Tower of Hanoi: the rules in a minute",
    description: "The goal and the three rules of the Tower of Hanoi, with pictures, a board to \
                  try and the three-disk solution move by move.",
    bundle: Some(Bundle::Learn),
};

const LESSON_DISKS: Disk = 3;

/// An anchor, a heading and what goes under it.
type Section = (&'static str, &'static str, fn() -> AnyView);

const SECTIONS: [Section; 10] = [
    ("puzzle", "What is it?", basics::puzzle),
    ("goal", "The goal", basics::goal),
    ("rules", "The three rules", basics::rules),
    ("moving", "Three ways to move a disk", basics::moving),
    ("try", "Try it", basics::try_it),
    ("walkthrough", "Watch it solved", winning::walkthrough),
    ("winning", "How to win", winning::winning),
    ("minimum", "The fewest moves", winning::minimum),
    ("questions", "Questions", winning::questions),
    ("next", "Where to go next", winning::next),
];

/// The lesson.
pub fn learn(request: &Request) -> Page {
    SHELL.render(request, 200, || {
        article(
            "Learn the Tower of Hanoi",
            "One goal and three rules. You can learn them in a minute.",
            SECTIONS.map(|(id, title, body)| (id, title, body())).into(),
        )
    })
}
