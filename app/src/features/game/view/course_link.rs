//! The way from a game to the course.

use leptos::prelude::*;

use crate::levels::{self, Place};
use crate::text::{href, t};

pub fn course_link(place: Place) -> impl IntoView {
    let (address, text) = match place {
        Place::NotBegun => (href("/course"), t!(game_course_begin).into()),
        Place::Next(level) => (
            href(&levels::address(level.slug)),
            t!(game_course_next, title = level.title.text()),
        ),
        Place::Finished => (href("/today"), t!(game_puzzle_of_the_day).into()),
    };
    view! { <a class="course-link" href=address>{text}</a> }
}
