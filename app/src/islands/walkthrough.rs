//! A short solution, one move at a time.

use leptos::prelude::*;

use super::puzzle_from;
use crate::widgets::{MoveTable, Playback, Player};

#[island]
pub fn Walkthrough(puzzle: String) -> impl IntoView {
    let playback = Playback::new(puzzle_from(&puzzle));
    view! {
        <div class="card walkthrough">
            <Player playback />
            <MoveTable playback />
        </div>
    }
}
