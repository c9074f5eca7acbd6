//! The two things that everyone must say: how many disks, and where they should end up.

use hanoi::puzzle::{Disk, Tower};
use leptos::prelude::*;

use super::position_editor::Editor;
use super::state::SolverState;
use crate::text::t;

/// The sizes that wooden sets and video games come in. Any other is typed.
const USUAL_COUNTS: std::ops::RangeInclusive<Disk> = 3..=10;

#[component]
pub fn Choices(state: SolverState, editor: Editor) -> impl IntoView {
    let SolverState { puzzle, names, .. } = state;
    let count = move |disks: Disk| {
        let choose = move |_| {
            state.set_text("disks", disks.to_string());
            editor.ask_from(disks);
        };
        view! {
            <button
                type="button"
                class="chip"
                aria-label=t!(count_disks, disks)
                aria-pressed=move || (puzzle.get().disks() == disks).to_string()
                on:click=choose
            >
                {disks}
            </button>
        }
    };
    let goal = Memo::new(move |_| puzzle.get().goal().single_tower());
    let option = move |tower: Tower| {
        view! {
            <option translate="no" value=tower.to_string() selected=goal.get_untracked() == Some(tower)>
                {move || names.read().of(tower)}
            </option>
        }
    };
    let rules = Memo::new(move |_| puzzle.get().rules());
    view! {
        <div class="choices-row needs-script">
            <h2 id="how-many">{t!(solver_how_many_disks)}</h2>
            <label for="goal">{t!(solver_goal)}</label>
            <select
                id="goal"
                autocomplete="off"
                prop:value=move || goal.get().map_or(String::new(), |tower| tower.to_string())
                on:change=move |event| state.set_text("to", event_target_value(&event))
            >
                <option value="" hidden>{t!(solver_goal_mixed)}</option>
                {move || rules.get().towers().map(option).collect_view()}
            </select>
        </div>
        <div class="counts needs-script" role="group" aria-labelledby="how-many">
            {USUAL_COUNTS.map(count).collect_view()}
        </div>
    }
}
