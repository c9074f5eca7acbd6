//! A short solution, one move at a time.

use leptos::prelude::*;

use super::puzzle_from;
use crate::track::Shortest;
use crate::widgets::{MoveTable, Playback, Player};

pub fn walkthrough(puzzle: &str) -> impl IntoView + use<> {
    let playback = Playback::for_reading(Shortest::new(puzzle_from(puzzle)));
    view! {
        <div class="card walkthrough scripted">
            <Player playback />
            <MoveTable playback />
        </div>
    }
}
