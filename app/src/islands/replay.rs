//! A list of moves that was checked, played back.

use hanoi::unpack_moves;
use leptos::prelude::*;

use super::puzzle_from;
use crate::track::Replay;
use crate::widgets::{MoveTable, Pager, Playback, Player, Seeker};

/// It opens after the last of `moves`, which are packed.
#[island]
pub fn CheckedMoves(puzzle: String, moves: String, detour: Option<u32>) -> impl IntoView {
    let moves = unpack_moves(&moves).unwrap_or_default();
    let playback = Playback::with_speed(Replay::new(puzzle_from(&puzzle), moves));
    playback.go_to(u128::MAX);
    view! { <ReplayView playback detour /> }
}

#[component]
pub fn ReplayView(playback: Playback, detour: Option<u32>) -> impl IntoView {
    let to_detour = move |number: u32| {
        let button = playback.button("", "Show the first detour", move || number.into());
        view! { <div class="controls needs-script">{button}</div> }
    };
    view! {
        <div class="watch scripted">
            <div class="screen">
                <Player playback />
                <Seeker playback />
                {detour.map(to_detour)}
            </div>
            <div class="listing" hidden=move || playback.length() == 0>
                <MoveTable playback remarks="What it does" />
                <Pager playback />
            </div>
        </div>
    }
}
