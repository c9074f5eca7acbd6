//! `/learn`: the puzzle, for someone who has never seen it.

mod basics;
mod figures;
mod winning;

use hanoi::{Disk, Puzzle, Solver};
use leptos::prelude::*;

use super::shell::Shell;
use super::{Page, Request};

const SHELL: Shell = Shell {
    path: "/learn",
    title: "How to play the Tower of Hanoi: the rules in a minute",
    description: "The goal and the three rules of the Tower of Hanoi, with pictures, a board to \
                  try and the three-disk solution move by move.",
    has_islands: true,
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
        let link =
            |(id, title, _): Section| view! { <li><a href=format!("#{id}")>{title}</a></li> };
        let section = |(id, title, body): Section| {
            view! { <section id=id><h2>{title}</h2> {body()}</section> }
        };
        view! {
            <article class="article">
                <header>
                    <h1>"Learn the Tower of Hanoi"</h1>
                    <p class="lead">"One goal and three rules. You can learn them in a minute."</p>
                </header>
                <nav class="contents" aria-labelledby="contents">
                    <h2 id="contents">"On this page"</h2>
                    <ol>{SECTIONS.map(link)}</ol>
                </nav>
                <div class="prose">{SECTIONS.map(section)}</div>
            </article>
        }
    })
}

fn standard(disks: Disk) -> Puzzle {
    Puzzle::standard(disks).expect("the lesson's puzzles are small")
}

fn fewest_moves(disks: Disk) -> u128 {
    let puzzle = standard(disks);
    Solver::new(&puzzle).distance(puzzle.start())
}
