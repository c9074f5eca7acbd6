//! One move at a time, large enough to follow from across a table.

use leptos::prelude::*;

use super::next_move::NextMove;
use super::state::SolverState;
use crate::browser::wake_lock;
use crate::components::board::{Board, key_events};
use crate::text::{href, t};

#[component]
pub fn LargeView(state: SolverState) -> impl IntoView {
    let playback = state.playback;
    let scene = Memo::new(move |_| playback.timeline().scene(playback.made()));
    // Someone copying moves onto a real puzzle touches nothing, so the screen would sleep.
    Effect::new(wake_lock::keep_screen_awake);
    Effect::new(move || key_events::on_arrows(move |forward| playback.step(forward)));
    view! {
        <form class="card large" action=href("/solver")>
            {state.hidden_fields()}
            <input type="hidden" name="view" value="large" />
            <NextMove state />
            <Board scene names=state.names />
            <div class="controls">
                {playback.button("", t!(playback_back), move || playback.made().saturating_sub(1))}
                {playback.button("main", t!(playback_next), move || playback.made() + 1)}
            </div>
            <a href=move || state.address(false)>{t!(solver_see_all_moves)}</a>
        </form>
    }
}
