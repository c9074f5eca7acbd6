//! Every move, a page at a time.

use leptos::prelude::*;

use super::state::SolverState;
use crate::components::playback::{MoveTable, Pager, SeekBar};

#[component]
pub fn Listing(state: SolverState) -> impl IntoView {
    let playback = state.playback;
    view! {
        <form
            class="card listing"
            id="moves"
            action="/solver#moves"
            hidden=move || !state.is_answered() || playback.length() == 0
        >
            <h2>"Every move"</h2>
            {state.hidden_fields()}
            <SeekBar playback />
            <MoveTable playback remarks="Why" names=state.names />
            <Pager playback />
        </form>
    }
}
