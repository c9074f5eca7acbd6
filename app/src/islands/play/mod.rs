//! The game.

mod header;
mod more;
mod notes;
mod table;
mod win_panel;

use leptos::prelude::*;

use super::{puzzle_from, words};
use crate::board::{Board, Scene};
use crate::input::Command;
use crate::links::Begin;
use crate::play::{Link, Session};
use crate::room::Room;
use crate::widgets::{Controls, PlayArea, SpeedControl, Status, travel_style};
use header::{DiskPicker, Stats};
use more::MorePuzzles;
use notes::Notes;
use table::Table;
use win_panel::WinPanel;

pub fn props(link: &Link) -> String {
    let (puzzle, room) = (link.reading.puzzle.key(), link.room.bits());
    format!("{puzzle} {} {room}", link.begin as u8)
}

pub fn play(props: &str) -> impl IntoView + use<> {
    let [puzzle, begin, room] = words(props);
    let number = |word: &str| word.parse::<u8>().unwrap_or(0);
    let (begin, room) = (
        Begin::ALL[usize::from(number(begin))],
        Room::from_bits(number(room)),
    );
    let table = Table::new(puzzle_from(puzzle), begin, room);
    let Table { session, speed, .. } = table;
    let controls = Controls::new(session, move |command| table.send(command));
    let more = NodeRef::new();
    let solving = Memo::new(move |_| session.with(Session::is_auto_solving));
    let has_solved = Memo::new(move |before| solving.get() || before == Some(&true));
    let is_idle = move || session.with(Session::is_solved).then_some("true");
    let solving_buttons = move || {
        view! {
            {controls.button("Step", Command::Step, None)}
            <button
                type="button"
                class="auto"
                aria-disabled=is_idle
                on:click=move |_| table.send(Command::ToggleAutoSolve)
            >
                {move || if solving.get() { "Pause" } else { "Auto Solve" }}
            </button>
        }
    };

    view! {
        <div
            class=if room.is_projected { "card game projected" } else { "card game" }
            style=move || travel_style(solving.get().then(|| speed.get()))
        >
            <PlayArea controls is_main=true>
                <div class="game-header">
                    <DiskPicker table />
                    <Stats table />
                </div>
                <GoalPicture table />
                <div class="arena">
                    <Board scene=controls.scene playable=true />
                    <WinPanel table controls />
                </div>
                <Status message=Memo::new(move |_| session.with(|s| s.message().clone())) />
                <div class="controls">
                    {controls.button("Undo", Command::Undo, Some("U"))}
                    {controls.button("Redo", Command::Redo, Some("Y"))}
                    {controls.button("Restart", Command::Restart, Some("R"))}
                    {room.has_hints().then(|| controls.button("Hint", Command::Hint, Some("H")))}
                    {room.has_solving().then(solving_buttons)}
                </div>
                {move || has_solved.get().then(|| view! { <SpeedControl speed /> })}
                <Notes table controls more />
            </PlayArea>
            <MorePuzzles table dialog=more />
        </div>
    }
}

#[component]
fn GoalPicture(table: Table) -> impl IntoView {
    let puzzle = Memo::new(move |_| table.session.with(|session| *session.puzzle()));
    move || {
        let puzzle = puzzle.get();
        puzzle.goal().single_tower().is_none().then(|| {
            view! {
                <figure class="goal-picture">
                    <figcaption>"The goal"</figcaption>
                    <Board scene=Scene::still(&puzzle, *puzzle.goal()) />
                </figure>
            }
        })
    }
}
