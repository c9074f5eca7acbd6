//! `/teaching` and the pages under it. None needs a script.

mod cardboard;
mod class;
mod handouts;
mod lesson;
mod sheet;
mod templates;
mod worksheet;

use std::ops::RangeInclusive;

use hanoi::whole_number;
use leptos::prelude::*;

use crate::fields::{Fault, Fields};
use crate::words::grouped;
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
        view! { <a class="button chip" href=path aria-current=(path == here).then_some("page")>{name}</a> }
    };
    view! {
        <nav class="chips kit" aria-label="Teaching kit">
            {KIT.map(link)}
            <button type="button" class="main needs-script" data-print>"Print"</button>
        </nav>
    }
    .into_any()
}

fn number(
    fields: &Fields,
    name: &'static str,
    allowed: RangeInclusive<u32>,
    usual: u32,
) -> Result<u32, Fault> {
    let Some(text) = fields.filled(name) else {
        return Ok(usual);
    };
    let number = whole_number(text).map_err(|error| Fault::new(name, error))?;
    let (least, most) = (allowed.start(), grouped(allowed.end()));
    (number
        .try_into()
        .ok()
        .filter(|number| allowed.contains(number)))
    .ok_or_else(|| Fault::new(name, format!("Choose a number from {least} to {most}.")))
}
