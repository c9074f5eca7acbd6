//! The game with nothing saved and no clock, for a first try.

use hanoi::{Puzzle, Solver};
use leptos::prelude::*;

use super::arena::Arena;
use super::course_link::course_link;
use super::play_area::{Controls, PlayArea};
use super::sound_switch::SoundSwitch;
use super::status::Status;
use super::win_panel::again_button;
use crate::browser::time;
use crate::components::board::input::Command;
use crate::features::game::{Session, Win};
use crate::levels::Place;
use crate::text::{href, t};

#[component]
pub fn Practice(puzzle: Puzzle) -> impl IntoView {
    let solver = Solver::by_formula(&puzzle).expect("a first puzzle has a formula");
    let session = RwSignal::new(Session::new(puzzle, solver));
    let controls = Controls::new(session, move |command| {
        session.update(|session| session.act(command, time::now()));
    });
    let moves = move || session.with(|s| t!(count_moves, moves = s.attempt().score().moves));
    let win = Memo::new(move |_| session.with(Session::win));
    let next = puzzle.disks() + 1;
    let onward = move |win: Win| {
        view! {
            <div class="win controls">
                {(!win.is_mastered()).then(|| again_button(controls, win, true))}
                <a
                    class=if win.is_mastered() { "button main" } else { "button" }
                    href=href(&format!("/?disks={next}"))
                >
                    {t!(game_play_with_more, disks = next)}
                </a>
                {course_link(Place::NotBegun)}
            </div>
        }
    };
    view! {
        <div class="card practice">
            <PlayArea controls>
                <div class="board-bar">
                    <span class="count">{moves}</span>
                    <SoundSwitch session />
                </div>
                <Arena controls />
                <Status message=controls.message() />
                {move || win.get().map(onward)}
                <div class="controls">
                    {controls.button(t!(game_undo), Command::Undo, Some("U"))}
                    {controls.button(t!(game_restart), Command::Restart, Some("R"))}
                    {controls.button(t!(game_hint), Command::Hint, Some("H"))}
                </div>
            </PlayArea>
        </div>
    }
}
