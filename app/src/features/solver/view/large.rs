//! One move at a time, large enough to follow from across a table.

use leptos::prelude::*;

use super::state::SolverState;
use crate::components::board::{Board, Scene};
use crate::text::{counted, grouped};

#[component]
pub fn LargeView(state: SolverState) -> impl IntoView {
    let playback = state.playback;
    let next = Memo::new(move |_| playback.timeline().row(playback.made() + 1));
    let scene = Memo::new(move |_| Scene {
        hint: next.get().map(|row| (row.disk, row.action)),
        ..playback.timeline().scene(playback.made())
    });
    let words = Memo::new(move |_| {
        let (number, length) = (grouped(playback.made() + 1), playback.length());
        match next.get() {
            Some(row) => [
                format!("Move {number} of {}", grouped(length)),
                format!("Disk {}", row.disk),
                row.action.to_string(),
                row.remark,
            ],
            None => [
                counted(length, "move"),
                "All done".into(),
                "Solved!".into(),
                String::new(),
            ],
        }
    });
    let part = move |index: usize| move || words.with(|words| format!("{} ", words[index]));
    view! {
        <form class="card large" action="/solver">
            {state.hidden_fields()}
            <p role="status">
                <span>{part(0)}</span>
                <b>{part(1)}</b>
                <strong>{part(2)}</strong>
                <span>{part(3)}</span>
            </p>
            <Board scene />
            <div class="controls">
                {playback.button("", "Back", move || playback.made().saturating_sub(1))}
                {playback.button("main", "Next", move || playback.made() + 1)}
            </div>
            <a href=move || format!("/solver{}", state.query(false))>"See all the moves"</a>
        </form>
    }
}
