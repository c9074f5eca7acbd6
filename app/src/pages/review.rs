//! `/review`: a game, from its link.

use http::StatusCode;
use leptos::{either::Either, prelude::*};

use super::head::Head;
use crate::islands::Island;
use crate::islands::list::ReviewIsland;
use crate::request::{set_status, use_fields};
use crate::text::t;

/// The review of the puzzle in the query. The browser reads the moves from the fragment.
#[component]
pub fn ReviewPage() -> impl IntoView {
    let game = match use_fields().read_puzzle() {
        Ok(reading) => {
            let puzzle = Some(reading.puzzle);
            Either::Left(view! { <Island props=ReviewIsland { puzzle } /> })
        }
        Err(error) => {
            set_status(StatusCode::BAD_REQUEST);
            let why = t!(
                review_link_damaged_at,
                parameter = error.field,
                why = error.why
            );
            Either::Right(view! { <p class="notice warning" role="alert">{why}</p> })
        }
    };
    view! {
        <Head title=t!(review_page_title) description=t!(review_page_description) />
        <header class="tool-header">
            <h1>{t!(review_heading)}</h1>
            <p class="lead">{t!(review_lead)}</p>
        </header>
        <noscript>
            <p class="notice">{t!(review_needs_script)}</p>
        </noscript>
        {game}
    }
}
