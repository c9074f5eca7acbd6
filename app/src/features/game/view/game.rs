//! The main game: a board with its buttons, clock and saves.

use hanoi::Puzzle;
use leptos::prelude::*;

use super::arena::{Arena, GoalPicture};
use super::buttons::Buttons;
use super::chooser::Chooser;
use super::header::{DiskPicker, Stats};
use super::more::MorePuzzles;
use super::notes::Notes;
use super::play_area::PlayArea;
use super::sound_switch::SoundSwitch;
use super::status::Status;
use super::win_panel::WinPanel;
use crate::components::playback::SpeedControl;
use crate::features::game::LinkSettings;
use crate::urls::links::Begin;

#[component]
pub fn Game(
    puzzle: Puzzle,
    begin: Begin,
    settings: LinkSettings,
    has_session: bool,
) -> impl IntoView {
    let chooser = Chooser::new(puzzle, begin, settings, has_session);
    let (driver, shows_more) = (chooser.driver, RwSignal::new(false));
    let has_auto_solved =
        Memo::new(move |before| before == Some(&true) || driver.session.read().is_auto_solving());

    view! {
        <div
            class=if settings.is_projected { "card game projected" } else { "card game" }
            style=driver.flight_style()
        >
            <PlayArea driver is_main=true>
                <div class="game-header">
                    <DiskPicker chooser />
                    <Stats driver />
                    <SoundSwitch driver />
                </div>
                <GoalPicture driver />
                <Arena driver />
                <Status driver />
                <WinPanel chooser />
                <Buttons driver stay=true />
                {move || has_auto_solved.get().then(|| view! { <SpeedControl speed=driver.speed /> })}
                <Notes chooser shows_more />
            </PlayArea>
            <MorePuzzles chooser is_open=shows_more />
        </div>
    }
}
