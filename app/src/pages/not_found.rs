//! The page for an address that names nothing.

use hanoi::Position;
use hanoi::puzzle::Tower;
use http::StatusCode;
use leptos::prelude::*;

use super::examples::standard;
use super::head::Head;
use crate::components::board::{Board, Scene};
use crate::request::set_status;
use crate::text::{href, t};

/// Any address that is not a page.
#[component]
pub fn NotFoundPage() -> impl IntoView {
    set_status(StatusCode::NOT_FOUND);
    let puzzle = standard(4);
    let scattered =
        Position::new([Tower::C, Tower::A, Tower::C, Tower::A]).expect("four disks fit");
    view! {
        <Head
            title=t!(not_found_title)
            description=t!(not_found_description)
        />
        <div class="lost">
            <h1>{t!(not_found_heading)}</h1>
            <Board scene=Scene::still(&puzzle, scattered) />
            <p>{t!(not_found_advice)}</p>
            <div class="controls">
                <a class="button main" href=href("/")>{t!(lost_play)}</a>
                <a class="button" href=href("/learn")>{t!(lost_learn)}</a>
                <a class="button" href=href("/solver")>{t!(lost_solver)}</a>
            </div>
        </div>
    }
}
