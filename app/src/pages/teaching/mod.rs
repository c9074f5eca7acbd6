//! `/teaching` and the pages under it. None needs a script.

mod cardboard;
mod class;
mod handouts;
mod lesson;
mod sheet;
mod templates;
mod worksheet;

use leptos::prelude::*;

pub use cardboard::cardboard;
pub use class::class;
pub use lesson::lesson;
pub use worksheet::worksheet;

/// The game as the lesson wants it: pupils find the minimum themselves.
const FOR_DISCOVERY: &str = "disks=3&hints=off&solve=off&clock=off&minimum=off";

const KIT: [(&str, &str); 4] = [
    ("/teaching", "Lesson"),
    ("/teaching/worksheet", "Worksheet"),
    ("/teaching/cardboard", "Cardboard set"),
    ("/teaching/class", "Class link"),
];

/// The kit's pages, and a way to print the one at `here`.
fn kit_bar(here: &'static str) -> AnyView {
    let link = |(path, name): (&'static str, &'static str)| {
        view! {
            <a class="button chip" href=path aria-current=(path == here).then_some("page")>
                {name}
            </a>
        }
    };
    view! {
        <nav class="chips kit" aria-label="Teaching kit">
            {KIT.map(link)}
            <button type="button" class="main needs-script" data-print>"Print"</button>
        </nav>
    }
    .into_any()
}
