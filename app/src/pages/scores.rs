//! `/scores`: your bests, and your profile.

use leptos::prelude::*;

use super::head::Head;
use crate::islands::Island;
use crate::islands::list::ScoresIsland;
use crate::request::use_request;

/// The page holds no scores: the browser has them, and asks the API if it has a session.
#[component]
pub fn ScoresPage() -> impl IntoView {
    let has_session = use_request().has_session;
    view! {
        <Head
            title="Your best scores · Tower of Hanoi"
            description="Your best Tower of Hanoi games, with a replay of each. Keep them on \
             every device with a code: no name, e-mail or password."
        />
        <header class="tool-header">
            <h1>"Your scores"</h1>
            <p class="lead">"Your best game of each puzzle: fewest moves, then least time."</p>
        </header>
        <noscript>
            <p class="notice">"Your scores need JavaScript, which is switched off."</p>
        </noscript>
        <Island props=ScoresIsland { has_session } />
    }
}
