//! The main game: a board with its buttons, clock and saves.

use hanoi::Puzzle;
use leptos::prelude::*;

use super::arena::{Arena, GoalPicture};
use super::header::{DiskPicker, Stats};
use super::more::MorePuzzles;
use super::notes::Notes;
use super::play_area::{Controls, PlayArea};
use super::sound_switch::SoundSwitch;
use super::state::GameState;
use super::status::Status;
use super::win_panel::WinPanel;
use crate::components::board::input::Command;
use crate::components::playback::{SpeedControl, travel_style};
use crate::features::game::{ClassSettings, Session};
use crate::text::t;
use crate::urls::links::Begin;

#[component]
pub fn Game(
    puzzle: Puzzle,
    begin: Begin,
    settings: ClassSettings,
    has_session: bool,
) -> impl IntoView {
    let state = GameState::new(puzzle, begin, settings, has_session);
    let GameState { session, speed, .. } = state;
    let controls = Controls::new(session, move |command| state.send(command));
    let shows_more = RwSignal::new(false);
    let solving = Memo::new(move |_| session.with(Session::is_auto_solving));
    let has_solved = Memo::new(move |before| solving.get() || before == Some(&true));
    let hint = move || controls.button(t!(game_hint), Command::Hint, Some("H"));

    view! {
        <div
            class=if settings.is_projected { "card game projected" } else { "card game" }
            style=move || travel_style(solving.get().then(|| speed.get()))
        >
            <PlayArea controls is_main=true>
                <div class="game-header">
                    <DiskPicker state />
                    <Stats state />
                    <SoundSwitch session is_shared=settings.is_shared() />
                </div>
                <GoalPicture session />
                <Arena controls />
                <Status message=controls.message() />
                <WinPanel state controls />
                <div class="controls">
                    {controls.button(t!(game_undo), Command::Undo, Some("U"))}
                    {controls.button(t!(game_redo), Command::Redo, Some("Y"))}
                    {controls.button(t!(game_restart), Command::Restart, Some("R"))}
                    {settings.has_hints().then(hint)}
                    {settings.has_solving().then(|| controls.solving_buttons())}
                </div>
                {move || has_solved.get().then(|| view! { <SpeedControl speed /> })}
                <Notes state controls shows_more />
            </PlayArea>
            <MorePuzzles state is_open=shows_more />
        </div>
    }
}
