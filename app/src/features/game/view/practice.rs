//! The game with nothing saved and no clock, for a first try.

use hanoi::{Puzzle, Solver};
use leptos::prelude::*;

use super::play_area::{Controls, PlayArea};
use super::status::Status;
use crate::browser::time;
use crate::components::board::Board;
use crate::components::board::input::Command;
use crate::features::game::Session;
use crate::text::counted;

#[component]
pub fn Practice(puzzle: Puzzle) -> impl IntoView {
    let solver = Solver::by_formula(&puzzle).expect("a first puzzle has a formula");
    let session = RwSignal::new(Session::new(puzzle, solver));
    let controls = Controls::new(session, move |command| {
        session.update(|session| session.act(command, time::now()));
    });
    let moves = move || session.with(|session| counted(session.attempt().score().moves, "move"));
    let won = Memo::new(move |_| session.with(Session::is_solved));
    let next = puzzle.disks() + 1;
    let onward = move || {
        view! {
            <div class="win">
                <p class="headline">"You did it!"</p>
                <a class="button main" href=format!("/?disks={next}")>
                    {format!("Play with {next} disks")}
                </a>
            </div>
        }
    };
    view! {
        <div class="card practice">
            <PlayArea controls>
                <div class="arena">
                    <Board scene=controls.scene playable=true />
                    {move || won.get().then(onward)}
                </div>
                <Status message=Memo::new(move |_| session.with(|s| s.message().clone())) />
                <div class="controls">
                    <span class="count">{moves}</span>
                    {controls.button("Undo", Command::Undo, Some("U"))}
                    {controls.button("Restart", Command::Restart, Some("R"))}
                    {controls.button("Hint", Command::Hint, Some("H"))}
                </div>
            </PlayArea>
        </div>
    }
}
