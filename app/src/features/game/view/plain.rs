//! A board with no bests and no links: a class's task, or the game in another site's page.

use hanoi::Puzzle;
use leptos::prelude::*;

use super::arena::{Arena, GoalPicture};
use super::buttons::{Buttons, again_button};
use super::driver::{Config, Driver};
use super::header::Stats;
use super::play_area::PlayArea;
use super::sound_switch::SoundSwitch;
use super::status::Status;
use crate::classes::Aids;
use crate::storage::Shelf;

/// The score, the board and the status line.
#[component]
pub fn PlainBoard(driver: Driver) -> impl IntoView {
    let aids = driver.aids();
    view! {
        <div class="board-bar">
            {move || aids.with(|_| view! { <Stats driver /> })}
            <SoundSwitch driver />
        </div>
        <div class="boards" style=driver.flight_style()>
            <GoalPicture driver />
            <Arena driver />
        </div>
        <Status driver />
    }
}

/// The game in a frame. It stores no game, so it is the same with storage blocked.
#[component]
pub fn EmbeddedGame(puzzle: Puzzle, aids: Aids) -> impl IntoView {
    let config = Config {
        shelf: Shelf::Memory,
        aids,
        is_shared: true,
        ..Config::default()
    };
    let driver = Driver::of(puzzle, config);
    let again =
        move |win| view! { <div class="win controls">{again_button(driver, win, true)}</div> };
    view! {
        <div class="plain embedded">
            <PlayArea driver is_main=true>
                <PlainBoard driver />
                {move || driver.win.get().map(again)}
                <Buttons driver />
            </PlayArea>
        </div>
    }
}
