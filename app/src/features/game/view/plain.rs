//! One set puzzle, with no bests and no links: a class's task, or the board in another site's page.

use hanoi::{Puzzle, Solver};
use leptos::prelude::*;

use super::arena::{Arena, GoalPicture};
use super::play_area::{Controls, PlayArea};
use super::sound_switch::SoundSwitch;
use super::state::tick_period;
use super::status::Status;
use super::win_panel::again_button;
use crate::browser::{page, time};
use crate::components::board::input::Command;
use crate::components::playback::{Speed, travel_style};
use crate::features::game::{ClassSettings, Help, Offer, Session};
use crate::levels::Guidance;
use crate::solvers::use_solvers;
use crate::storage::Attempt;
use crate::text::{clock, grouped, t};

#[derive(Clone, Copy)]
pub struct PlainGame {
    pub session: RwSignal<Session>,
    settings: ClassSettings,
    guidance: StoredValue<Guidance>,
    /// The game before the last Restart, which Undo brings back.
    set_aside: StoredValue<Option<Attempt>>,
}

impl PlainGame {
    pub fn new(puzzle: Puzzle, solver: Solver, settings: ClassSettings) -> Self {
        let game = Self {
            session: RwSignal::new(session(puzzle, solver, settings)),
            settings,
            guidance: StoredValue::new(Guidance::Nothing),
            set_aside: StoredValue::new(None),
        };
        let tick = move || game.change(|session, now| session.tick(Speed::default(), now));
        time::repeat(move || game.session.with(tick_period), tick);
        Effect::new(move || {
            page::on_hidden(move |hidden| game.session.write().set_hidden(hidden, time::now()));
        });
        game
    }

    /// Puts another game on the board.
    pub fn open(self, attempt: Attempt, solver: Solver, guidance: Guidance) {
        let mut session = session(*attempt.game.puzzle(), solver, self.settings);
        session.reopen(attempt, time::now());
        session.set_hidden(page::is_hidden(), time::now());
        session.guide(guidance);
        self.guidance.set_value(guidance);
        self.set_aside.set_value(None);
        self.session.set(session);
    }

    pub fn controls(self) -> Controls {
        Controls::new(self.session, move |command| self.send(command))
    }

    fn send(self, command: Command) {
        if !self.settings.allows(command) {
            return;
        }
        self.change(|session, now| match command {
            _ if session.brings_back(command) => {
                session.offer = None;
                session.resume(self.set_aside.write_value().take(), now);
                session.greet_return();
            }
            Command::Restart => {
                session.read_clock(now);
                let is_kept = session.attempt().length() > 0 && !session.is_solved();
                if is_kept {
                    session.offer = Some(Offer::SetAside(session.attempt().score().moves));
                    self.set_aside.set_value(Some(session.attempt().clone()));
                } else if session.is_solved() {
                    session.offer = None;
                }
                session.restart(is_kept);
            }
            _ => session.act(command, now),
        });
        self.session.write().guide(self.guidance.get_value());
    }

    fn change(self, change: impl FnOnce(&mut Session, u64)) {
        let mut session = self.session.write();
        let was_solved = session.is_solved();
        change(&mut session, time::now());
        // Nobody needs asking whether one move can be beaten.
        if !was_solved && !self.settings.has_minimum() && session.minimum() > 1 {
            session.compare_win(None);
        }
    }
}

fn session(puzzle: Puzzle, solver: Solver, settings: ClassSettings) -> Session {
    let mut session = Session::new(puzzle, solver);
    session.help = Help {
        is_coached: false,
        hides_hints: !settings.has_hints(),
        hides_minimum: !settings.has_minimum(),
    };
    session
}

/// The score, the board and the status line.
#[component]
pub fn PlainBoard(game: PlainGame, controls: Controls) -> impl IntoView {
    let PlainGame {
        session, settings, ..
    } = game;
    let score = Memo::new(move |_| session.with(|session| session.attempt().score()));
    let minimum = Memo::new(move |_| session.with(Session::minimum));
    let speed = Memo::new(move |_| session.read().is_auto_solving().then(Speed::default));
    view! {
        <div class="board-bar">
            <dl class="stats">
                <div><dt>{t!(game_moves)}</dt> <dd>{move || grouped(score.get().moves)}</dd></div>
                {settings.has_minimum().then(|| view! {
                    <div><dt>{t!(game_minimum)}</dt> <dd>{move || grouped(minimum.get())}</dd></div>
                })}
                {settings.has_clock().then(|| view! {
                    <div><dt>{t!(game_time)}</dt> <dd>{move || clock(score.get().millis)}</dd></div>
                })}
            </dl>
            <SoundSwitch session is_shared=true />
        </div>
        <div class="boards" style=move || travel_style(speed.get())>
            <GoalPicture session />
            <Arena controls />
        </div>
        <Status message=controls.message() />
    }
}

/// What is under the board while the puzzle is unsolved.
#[component]
pub fn PlainButtons(game: PlainGame, controls: Controls) -> impl IntoView {
    let PlainGame {
        session, settings, ..
    } = game;
    let hint = move || controls.button(t!(game_hint), Command::Hint, Some("H"));
    view! {
        <div class="controls" hidden=move || session.with(Session::is_solved)>
            {controls.button(t!(game_undo), Command::Undo, Some("U"))}
            {controls.button(t!(game_restart), Command::Restart, Some("R"))}
            {settings.has_hints().then(hint)}
            {settings.has_solving().then(|| controls.solving_buttons())}
        </div>
    }
}

/// The game in a frame. It stores no game, so it is the same with storage blocked.
#[component]
pub fn EmbeddedGame(puzzle: Puzzle, settings: ClassSettings) -> impl IntoView {
    let solver = use_solvers()
        .get(&puzzle)
        .expect("a playable puzzle can be searched");
    let game = PlainGame::new(puzzle, solver, settings);
    let controls = game.controls();
    let win = Memo::new(move |_| game.session.with(Session::win));
    let again =
        move |win| view! { <div class="win controls">{again_button(controls, win, true)}</div> };
    view! {
        <div class="plain embedded">
            <PlayArea controls is_main=true>
                <PlainBoard game controls />
                {move || win.get().map(again)}
                <PlainButtons game controls />
            </PlayArea>
        </div>
    }
}
