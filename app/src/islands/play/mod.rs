//! The game.

mod header;
mod table;
mod win_panel;

use leptos::prelude::*;

use super::puzzle_from;
use crate::board::{Board, Scene};
use crate::input::Command;
use crate::links;
use crate::play::Session;
use crate::saves::Keeper;
use crate::widgets::{Controls, PlayArea, SpeedControl, Status, travel_style};
use crate::words::counted;
use header::{DiskPicker, Stats};
use table::Table;
use win_panel::WinPanel;

/// With `resume`, the link named no puzzle, so the one last played is opened.
#[island]
pub fn Play(puzzle: String, resume: bool) -> impl IntoView {
    let table = Table::new(puzzle_from(&puzzle), resume);
    let Table { session, speed, .. } = table;
    let controls = Controls::new(session, move |command| table.send(command));
    let solving = Memo::new(move |_| session.with(Session::is_auto_solving));
    let has_solved = Memo::new(move |before| solving.get() || before == Some(&true));
    let is_idle = move || session.with(Session::is_solved).then_some("true");

    view! {
        <div class="card game" style=move || travel_style(solving.get().then(|| speed.get()))>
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
                    {controls.button("Hint", Command::Hint, Some("H"))}
                    {controls.button("Step", Command::Step, None)}
                    <button
                        type="button"
                        class="auto"
                        aria-disabled=is_idle
                        on:click=move |_| table.send(Command::ToggleAutoSolve)
                    >
                        {move || if solving.get() { "Pause" } else { "Auto Solve" }}
                    </button>
                </div>
                {move || has_solved.get().then(|| view! { <SpeedControl speed /> })}
                <Notes table controls />
            </PlayArea>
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

/// What is worth knowing about this game only now and then.
#[component]
fn Notes(table: Table, controls: Controls) -> impl IntoView {
    let Table {
        session, keeper, ..
    } = table;
    let puzzle = Memo::new(move |_| session.with(|session| *session.puzzle()));
    let kept = Memo::new(move |_| session.with(|s| s.set_aside().map(|kept| kept.score().moves)));
    let assisted = Memo::new(move |_| session.with(|s| s.attempt().assisted && !s.is_solved()));
    let trouble = Memo::new(move |_| keeper.with(Keeper::trouble));

    let usual = move || {
        let (puzzle, disks) = (puzzle.get(), puzzle.get().disks());
        (hanoi::Puzzle::standard(disks) != Ok(puzzle)).then(|| {
            view! {
                <p>
                    "This puzzle has its own start or goal. "
                    <a href=format!("/?disks={disks}")>"Play the usual one"</a>
                </p>
            }
        })
    };
    let bring_back = move |moves: usize| {
        let restore = move |_| {
            table.send(Command::BringBack);
            controls.focus_board();
        };
        view! {
            <p>
                {format!("Your game of {} is safe. ", counted(moves, "move"))}
                <button type="button" on:click=restore>"Bring it back"</button>
            </p>
        }
    };
    let solver = move || {
        let rest = session.with(|session| links::onward(session.puzzle(), session.position()));
        format!("/solver{rest}")
    };
    let warning = |text| view! { <p class="warning" role="alert">{text}</p> };
    let helped = "This game had help, so it can’t set a best. Restart to try for one.";
    view! {
        <div class="notes">
            {move || kept.get().map(bring_back)}
            {move || assisted.get().then(|| view! { <p>{helped}</p> })}
            {move || trouble.get().map(|trouble| warning(trouble.text()))}
            {usual}
            <a class="stuck" href=solver>"I’m stuck"</a>
        </div>
    }
}
