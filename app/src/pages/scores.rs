//! `/scores`: your bests, and your profile.

use leptos::prelude::*;

use super::head::Head;
use crate::islands::Island;
use crate::islands::list::ScoresIsland;
use crate::request::use_request;
use crate::text::t;

/// The page holds no scores: the browser has them, and asks the API if it has a session.
#[component]
pub fn ScoresPage() -> impl IntoView {
    let has_session = use_request().has_session;
    view! {
        <Head
            title=t!(scores_page_title)
            description=t!(scores_page_description)
        />
        <header class="tool-header">
            <h1>{t!(scores_heading)}</h1>
            <p class="lead">{t!(scores_lead)}</p>
        </header>
        <noscript>
            <p class="notice">{t!(scores_needs_script)}</p>
        </noscript>
        <Island props=ScoresIsland { has_session } />
    }
}
