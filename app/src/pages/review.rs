//! `/review`: a game, from its link.

use http::StatusCode;
use leptos::{either::Either, prelude::*};

use super::head::Head;
use crate::islands::Island;
use crate::islands::list::ReviewIsland;
use crate::request::{set_status, use_fields};

/// The review of the puzzle in the query. The browser reads the moves from the fragment.
#[component]
pub fn ReviewPage() -> impl IntoView {
    let game = match use_fields().puzzle().read() {
        Ok(reading) => {
            let puzzle = Some(reading.puzzle);
            Either::Left(view! { <Island props=ReviewIsland { puzzle } /> })
        }
        Err(error) => {
            set_status(StatusCode::BAD_REQUEST);
            let name = error.parameter();
            let why = format!("This link is damaged at “{name}”. {error} Ask for it again.");
            Either::Right(view! { <p class="notice warning" role="alert">{why}</p> })
        }
    };
    view! {
        <Head
            title="Game review · Tower of Hanoi"
            description="Replay a Tower of Hanoi game, and see where each extra move went."
        />
        <header class="tool-header">
            <h1>"Game review"</h1>
            <p class="lead">"See which moves helped, and where the extra ones went."</p>
        </header>
        <noscript>
            <p class="notice">"A review needs JavaScript, which is switched off."</p>
        </noscript>
        {game}
    }
}
