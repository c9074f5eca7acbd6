//! `/learn`: the puzzle, for someone who has never seen it.

mod basics;
mod figures;
mod winning;

use hanoi::Disk;
use leptos::prelude::*;

use super::article::Article;
use super::examples::{fewest_moves, standard};
use super::head::Head;

const LESSON_DISKS: Disk = 3;

/// A section's id, its heading and its content.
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
#[component]
pub fn LearnPage() -> impl IntoView {
    let lead = "One goal and three rules. You can learn them in a minute.";
    let sections = SECTIONS.map(|(id, title, body)| (id, title, body())).into();
    view! {
        <Head
            title="How to play the Tower of Hanoi: the rules in a minute"
            description="The goal and the three rules of the Tower of Hanoi, with pictures, a \
             board to try and the three-disk solution move by move."
        />
        <Article title="Learn the Tower of Hanoi" lead sections />
    }
}
