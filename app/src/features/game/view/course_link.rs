//! The way from a game to the course.

use leptos::prelude::*;

use crate::levels::{self, Place};

pub fn course_link(place: Place) -> impl IntoView {
    let (address, text) = match place {
        Place::NotBegun => ("/course".into(), "Learn the trick in the course".into()),
        Place::Next(level) => (
            levels::address(level.slug),
            format!("Next level: {}", level.title),
        ),
        Place::Finished => ("/today".into(), "Puzzle of the day".into()),
    };
    view! { <a class="course-link" href=address>{text}</a> }
}
