//! `/course`: the map, the levels, and the function to build.

use http::StatusCode;
use leptos::prelude::*;
use leptos_router::{StaticSegment, path};

use super::head::Head;
use super::needs_script::NeedsScript;
use super::page::Page;
use crate::features::program::Program;
use crate::islands::Island;
use crate::islands::list::{AnyLevelIsland, BuilderIsland, LevelIsland, MapIsland};
use crate::levels::{self, COUNT, Level};
use crate::request::{set_status, use_fields, use_request};

/// All but the map. Each level is a page of its own, so that it is cached and in the sitemap.
pub(super) fn pages() -> impl Iterator<Item = Page> {
    let level = |level: &'static Level| {
        let route = (StaticSegment("course"), StaticSegment(level.slug));
        Page::new(route, move || view! { <LevelPage level /> })
            .offline_as("/course/next")
            .reads_session()
    };
    let next = Page::new(path!("/course/next"), NextLevelPage)
        .offline()
        .unlisted()
        .reads_session();
    let program = Page::new(path!("/course/program"), ProgramPage);
    levels::all().map(level).chain([next, program])
}

#[component]
pub fn CoursePage() -> impl IntoView {
    view! {
        <Head
            title="Tower of Hanoi course: learn the trick by playing"
            description=format!(
                "{COUNT} tiny Tower of Hanoi levels, from your first move to five disks and \
                 beyond. Earn stars, then teach the computer. Free, with no sign-up."
            )
        />
        <header class="tool-header">
            <h1>"Learn the trick by playing"</h1>
            <p class="lead">{format!("{COUNT} tiny levels. Play them in any order you like.")}</p>
        </header>
        <NeedsScript />
        <Island props=MapIsland { has_session: use_request().has_session } />
        <section class="chapter">
            <h2>"And then"</h2>
            <ul class="onward">
                <li>
                    <a href="/course/program">"Teach the computer"</a>
                    "Build a function that solves any stack, and watch it run."
                </li>
                <li>
                    <a href="/today">"Puzzle of the day"</a>
                    "One new scramble each day, the same for everyone."
                </li>
            </ul>
        </section>
    }
}

#[component]
fn LevelPage(level: &'static Level) -> impl IntoView {
    let props = LevelIsland {
        slug: level.slug.into(),
        has_session: use_request().has_session,
    };
    view! {
        <Head title=level.page_title() description=level.task />
        <NeedsScript />
        <Island props />
    }
}

/// It also stands in for every level when there is no connection.
#[component]
fn NextLevelPage() -> impl IntoView {
    view! {
        <Head
            title="Your next level · Tower of Hanoi course"
            description="Carry on with the Tower of Hanoi course where you left off."
        />
        <NeedsScript />
        <Island props=AnyLevelIsland { has_session: use_request().has_session } />
    }
}

#[component]
fn ProgramPage() -> impl IntoView {
    let fields = use_fields();
    if Program::read(&fields).is_err() {
        set_status(StatusCode::BAD_REQUEST);
    }
    view! {
        <Head
            title="Tower of Hanoi recursion: build the function and watch it run"
            description="Learn recursion by building the Tower of Hanoi function from menus. \
             Step through its calls and returns, then copy it as Python, JavaScript, Java, C \
             or Rust."
        />
        <header class="tool-header">
            <p class="trail"><a href="/course">"Course"</a> " · The last chapter"</p>
            <h1>"Teach the computer"</h1>
            <p class="lead">
                "A function is a recipe for a computer. Press Run to see where this one goes wrong, \
                 then fix it with its menus."
            </p>
        </header>
        <NeedsScript />
        <Island props=BuilderIsland::new(&fields) />
        <p class="aside">
            "To call a function is to start it, and to return is to go back to whoever called. One \
             that calls itself is recursive. Teaching this? The address always holds the program, \
             so you can hand out a broken one to mend."
        </p>
    }
}
