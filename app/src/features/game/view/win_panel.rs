//! The celebration, laid over the towers that the win left empty.

use hanoi::Tower;
use leptos::prelude::*;

use super::play_area::Controls;
use super::state::GameState;
use crate::components::board::input::Command;
use crate::features::game::{Session, Win};

const CONFETTI: u32 = 28;

#[component]
pub fn WinPanel(state: GameState, controls: Controls) -> impl IntoView {
    let win = Memo::new(move |_| state.session.with(Session::win));
    let panel = move |win: Win| {
        let puzzle = state.session.with_untracked(|session| *session.puzzle());
        let best = state.session.with_untracked(Session::best_before);
        let (disks, goal) = (puzzle.disks(), puzzle.goal().single_tower());
        let is_scramble = goal.and(puzzle.start().single_tower()).is_none();
        let one_more = move |_| {
            match is_scramble {
                true => state.scramble_again(),
                false => state.set_disks(disks + 1),
            }
            controls.focus_board();
        };
        let again = move |_| {
            state.send(Command::Restart);
            controls.focus_board();
        };
        let piece = |index: u32| view! { <i style=format!("--piece:{index}")></i> };
        view! {
            <div class="confetti" aria-hidden="true">
                {(!win.assisted).then(|| (0..CONFETTI).map(piece).collect_view())}
            </div>
            <div class=if goal == Some(Tower::A) { "win right" } else { "win" }>
                <p class="headline">{win.headline()}</p>
                <p>{format!("{} {}", win.against_minimum(), win.against_best(best))}</p>
                <div class="controls">
                    {(is_scramble || disks < puzzle.rules().most_played_disks())
                        .then(|| {
                            view! {
                                <button type="button" class="main" on:click=one_more>
                                    {if is_scramble { "Another scramble" } else { "One more disk" }}
                                </button>
                            }
                        })}
                    <button type="button" on:click=again>"Play again"</button>
                    {(state.settings.has_answers() && !win.is_perfect()).then(|| view! {
                        <button type="button" on:click=move |_| state.review()>"Review"</button>
                    })}
                </div>
            </div>
        }
    };
    move || win.get().map(panel)
}
