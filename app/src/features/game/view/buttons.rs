//! The buttons under a board.

use leptos::prelude::*;

use super::driver::Driver;
use crate::components::board::input::Command;
use crate::features::game::{Session, Win};
use crate::storage::Shelf;
use crate::text::t;

/// The row of buttons that the driver's configuration offers.
#[component]
pub fn Buttons(
    driver: Driver,
    /// Keeps the row on show after a win.
    #[prop(optional)]
    stay: bool,
) -> impl IntoView {
    let session = driver.session;
    let is_offered = move |command| match command {
        Command::Redo => driver.config().shelf == Shelf::Home,
        _ => session.read_untracked().allows(command),
    };
    let button = move |(command, name, key): (Command, &'static str, Option<&'static str>)| {
        let is_auto = command == Command::ToggleAutoSolve;
        let class = move || match command {
            Command::Hint if session.with(Session::is_offering_help) => Some("main"),
            _ => is_auto.then_some("auto"),
        };
        let is_pause = move || is_auto && session.with(Session::is_auto_solving);
        // `disabled` would drop the keyboard's focus.
        let is_idle = move || (!session.read().can(command)).then_some("true");
        view! {
            <button
                type="button"
                class=class
                aria-disabled=is_idle
                aria-keyshortcuts=key
                on:click=move |_| driver.send(command)
            >
                {move || if is_pause() { t!(game_pause) } else { name }}
            </button>
        }
    };
    let all = [
        (Command::Undo, t!(game_undo), Some("U")),
        (Command::Redo, t!(game_redo), Some("Y")),
        (Command::Restart, t!(game_restart), Some("R")),
        (Command::Hint, t!(game_hint), Some("H")),
        (Command::Step, t!(game_step), None),
        (Command::ToggleAutoSolve, t!(game_auto_solve), None),
    ];
    let offered = all.into_iter().filter(|&(command, ..)| is_offered(command));
    view! {
        <div class="controls" hidden=move || !stay && driver.win.read().is_some()>
            {offered.map(button).collect_view()}
        </div>
    }
}

pub fn again_button(driver: Driver, win: Win, is_main: bool) -> impl IntoView {
    let again = move |_| {
        driver.send(Command::Restart);
        driver.focus_board();
    };
    view! {
        <button type="button" class=is_main.then_some("main") on:click=again>
            {if win.is_mastered() { t!(game_play_again) } else { t!(game_try_again) }}
        </button>
    }
}
