//! The page for a request that the server could not answer.

use hanoi::{Position, Tower};
use http::StatusCode;
use leptos::prelude::*;

use super::examples::standard;
use super::head::Head;
use crate::components::board::{Board, Scene};
use crate::request::set_status;

/// Why the server could not answer: it was busy, the request timed out, or something failed.
#[derive(Clone, Debug)]
pub struct PageError {
    pub status: StatusCode,
    pub message: String,
}

#[component]
pub fn ErrorPage(error: PageError) -> impl IntoView {
    set_status(error.status);
    let halfway = Position::new([Tower::B, Tower::B, Tower::B, Tower::A]).expect("four disks fit");
    view! {
        <Head
            title="That didn’t work · Tower of Hanoi"
            description="The site could not show this page just now."
        />
        <div class="lost">
            <h1>"That didn’t work"</h1>
            <Board scene=Scene::still(&standard(4), halfway) />
            <p role="alert">{error.message}</p>
            // A link could not do it: it would lose a review's fragment, or a posted form.
            <p>"Reload this page to have another go."</p>
            <div class="controls">
                <a class="button main" href="/">"Play the puzzle"</a>
            </div>
        </div>
    }
}
