//! What to do after a win. The status line has the words.

use leptos::prelude::*;

use super::course_link::course_link;
use super::play_area::Controls;
use super::state::GameState;
use crate::components::board::input::Command;
use crate::features::game::{Session, Win};
use crate::levels::Place;
use crate::text::t;

#[component]
pub fn WinPanel(state: GameState, controls: Controls) -> impl IntoView {
    let win = Memo::new(move |_| state.session.with(Session::win));
    let panel = move |win: Win| {
        let puzzle = state.session.with_untracked(|session| *session.puzzle());
        let (disks, goal) = (puzzle.disks(), puzzle.goal().single_tower());
        let is_scramble = goal.and(puzzle.start().single_tower()).is_none();
        let has_more = is_scramble || disks < puzzle.rules().most_played_disks();
        let one_more = move |_| {
            match is_scramble {
                true => state.scramble_again(),
                false => state.set_disks(disks + 1),
            }
            controls.focus_board();
        };
        let is_mastered = win.is_mastered();
        view! {
            <div class="win controls">
                {(!is_mastered || !has_more).then(|| again_button(controls, win, true))}
                {has_more.then(|| view! {
                    <button type="button" class=is_mastered.then_some("main") on:click=one_more>
                        {if is_scramble { t!(game_another_scramble) } else { t!(game_one_more_disk) }}
                    </button>
                })}
                {state.settings.has_answers().then(|| view! {
                    <button type="button" on:click=move |_| state.review()>{t!(game_review)}</button>
                })}
                {(!state.settings.is_shared()).then(|| {
                    course_link(state.course.get().unwrap_or(Place::NotBegun))
                })}
            </div>
        }
    };
    move || win.get().map(panel)
}

pub fn again_button(controls: Controls, win: Win, is_main: bool) -> impl IntoView {
    let again = move |_| {
        controls.send(Command::Restart);
        controls.focus_board();
    };
    view! {
        <button type="button" class=is_main.then_some("main") on:click=again>
            {if win.is_mastered() { t!(game_play_again) } else { t!(game_try_again) }}
        </button>
    }
}
