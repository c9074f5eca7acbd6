//! A short solution, one move at a time.

use hanoi::Puzzle;
use leptos::prelude::*;

use crate::components::playback::{MoveTable, Playback, Player, Shortest};

#[component]
pub fn Walkthrough(puzzle: Puzzle) -> impl IntoView {
    let playback = Playback::for_reading(Shortest::by_formula(puzzle));
    playback.keep(move || puzzle.key());
    view! {
        <div class="card walkthrough scripted">
            <Player playback />
            <MoveTable playback />
        </div>
    }
}
