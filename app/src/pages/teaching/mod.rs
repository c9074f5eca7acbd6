//! `/teaching` and the pages under it. None needs a script.

mod cardboard;
mod class;
mod class_form;
mod handouts;
mod lesson;
mod printout;
mod sheet;
mod task_list;
mod templates;
mod worksheet;

use leptos::prelude::*;
use leptos_meta::Script;
use leptos_router::hooks::use_location;

use crate::request::asset;
pub use cardboard::CardboardPage;
pub use class::ClassPage;
pub use class_form::ClassForm;
pub use lesson::LessonPage;
pub use worksheet::WorksheetPage;

/// The game as the lesson wants it: pupils find the minimum themselves.
const FOR_DISCOVERY: &str = "disks=3&hints=off&solve=off&clock=off&minimum=off";

const KIT: [(&str, &str); 4] = [
    ("/teaching", "Lesson"),
    ("/teaching/worksheet", "Worksheet"),
    ("/teaching/cardboard", "Cardboard set"),
    ("/teaching/class", "Classes"),
];

/// The kit's pages, and a way to print this one.
#[component]
fn KitBar() -> impl IntoView {
    let here = use_location().pathname.get_untracked();
    let link = |(path, name): (&'static str, &'static str)| {
        view! {
            <a class="button chip" href=path aria-current=(path == here).then_some("page")>
                {name}
            </a>
        }
    };
    view! {
        <Script src=asset("print.js") />
        <nav class="chips kit" aria-label="Teaching kit">
            {KIT.map(link)}
            <button type="button" class="main needs-script" data-print>"Print"</button>
        </nav>
    }
}
