//! Every move, a page at a time.

use leptos::prelude::*;

use super::state::SolverState;
use crate::components::playback::{MoveTable, Pager, SeekBar};
use crate::text::{href, t};

#[component]
pub fn Listing(state: SolverState) -> impl IntoView {
    let playback = state.playback;
    view! {
        <form
            class="card listing"
            id="moves"
            action=href("/solver#moves")
            hidden=move || !state.is_answered() || playback.length() == 0
        >
            <h2>{t!(solver_every_move)}</h2>
            {state.hidden_fields()}
            <SeekBar playback />
            <MoveTable playback remarks=t!(solver_column_why) names=state.names />
            <Pager playback />
        </form>
    }
}
