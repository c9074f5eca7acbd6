//! The page for an address that names nothing.

use hanoi::{Position, Tower};
use http::StatusCode;
use leptos::prelude::*;

use super::examples::standard;
use super::head::Head;
use crate::components::board::{Board, Scene};
use crate::request::set_status;

/// Any address that is not a page.
#[component]
pub fn NotFoundPage() -> impl IntoView {
    set_status(StatusCode::NOT_FOUND);
    let puzzle = standard(4);
    let scattered =
        Position::new([Tower::C, Tower::A, Tower::C, Tower::A]).expect("four disks fit");
    view! {
        <Head
            title="Page not found · Tower of Hanoi"
            description="There is no page at this address."
        />
        <div class="lost">
            <h1>"Page not found"</h1>
            <Board scene=Scene::still(&puzzle, scattered) />
            <p>
                "This address is as empty as tower B. Check the spelling, or try one of these."
            </p>
            <div class="controls">
                <a class="button main" href="/">"Play the puzzle"</a>
                <a class="button" href="/learn">"Learn how it works"</a>
                <a class="button" href="/solver">"Get unstuck"</a>
            </div>
        </div>
    }
}
