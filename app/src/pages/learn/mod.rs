//! `/learn`: the puzzle, for someone who has never seen it.

mod sections;

use hanoi::Disk;
use leptos::prelude::*;

use super::article::Article;
use super::examples::{fewest_moves, standard};
use super::head::Head;

const LESSON_DISKS: Disk = 3;

/// A section's id, its heading and its content.
type Section = (&'static str, &'static str, fn() -> AnyView);

const SECTIONS: [Section; 5] = [
    ("rules", "The three rules", sections::rules),
    ("walkthrough", "Watch it solved", sections::walkthrough),
    ("minimum", "The fewest moves", sections::minimum),
    ("questions", "Questions", sections::questions),
    ("next", "Where to go next", sections::next),
];

/// The lesson.
#[component]
pub fn LearnPage() -> impl IntoView {
    let lead = "The goal is to move the whole stack from tower A to tower C.";
    let sections = SECTIONS.map(|(id, title, body)| (id, title, body())).into();
    view! {
        <Head
            title="How to play the Tower of Hanoi: the rules in a minute"
            description="The goal and the three rules of the Tower of Hanoi, with a \
             board to try and the three-disk solution move by move."
        />
        <div id="goal"></div>
        <Article title="Learn the Tower of Hanoi" lead sections />
    }
}
