//! One set puzzle, played for stars: a level, or the puzzle of a day.

use hanoi::Puzzle;
use hanoi::game::MAX_STARS;
use leptos::prelude::*;

use crate::browser::{local_storage, page, time};
use crate::components::board::input::{Command, Intent};
use crate::components::stars::star_text;
use crate::features::game::view::{Arena, Controls, SoundSwitch};
use crate::features::game::{SavedGames, Session, Time, record_best};
use crate::levels::Guidance;
use crate::solvers::use_solvers;
use crate::storage::sync::Profile;
use crate::storage::{Best, BrowserStorage, account, bests};
use crate::text::{Markup, html, t};

#[derive(Clone, Copy)]
pub struct Exercise {
    pub session: RwSignal<Session>,
    pub best: RwSignal<Option<Best>>,
    guidance: StoredValue<Guidance>,
    storage: RwSignal<BrowserStorage>,
    profile: Profile,
    /// With none, only a win is stored, and a game in progress at the same puzzle is left alone.
    saved: StoredValue<Option<SavedGames>>,
}

impl Exercise {
    pub fn new(puzzle: Puzzle, saved: Option<SavedGames>, has_session: bool) -> Self {
        let solver = use_solvers().get(&puzzle).expect("an exercise is small");
        let storage = RwSignal::new(BrowserStorage::default());
        let mut session = Session::new(puzzle, solver.clone());
        session.is_beginner = false;
        session.resume(None, 0);
        let exercise = Self {
            session: RwSignal::new(session),
            best: RwSignal::new(None),
            guidance: StoredValue::new(Guidance::Nothing),
            storage,
            profile: Profile::new(storage, has_session),
            saved: StoredValue::new(saved),
        };
        Effect::new(move || {
            untrack(|| {
                exercise.with_saved(|saved, storage, session, time| {
                    *session = saved.open(storage, puzzle, solver.clone(), time.now);
                });
                exercise.listen();
            });
        });
        // Storage changes with every save, and reading a best replays it.
        let text = Memo::new(move |_| bests::text(&storage.read(), &puzzle));
        Effect::new(move || {
            text.with(|_| ());
            let best = bests::get(&mut storage.write_untracked(), &puzzle);
            if best != *exercise.best.read_untracked() {
                exercise.best.set(best);
            }
        });
        // After a sign-out, the game on the board is no longer that of whoever is here.
        let times_cleared = Memo::new(move |_| storage.with(account::times_cleared));
        let start_afresh = move |_: &u32, _: Option<&u32>, _| {
            exercise.session.write().restart(false);
            exercise.with_saved(SavedGames::follow);
            exercise.guide(exercise.guidance.get_value());
        };
        Effect::watch(move || times_cleared.get(), start_afresh, false);
        exercise
    }

    pub fn controls(self) -> Controls {
        Controls::new(self.session, move |command| self.send(command))
    }

    pub fn guide(self, guidance: Guidance) {
        self.guidance.set_value(guidance);
        self.session.write().guide(guidance);
    }

    fn send(self, command: Command) {
        let was_solved = self.session.with_untracked(Session::is_solved);
        let is_saved = self.saved.read_value().is_some();
        self.with_saved(|saved, storage, session, time| {
            saved.act(storage, session, command, time);
            if !matches!(command, Command::Hand(Intent::Drag(_))) {
                saved.save(storage, session, time);
            }
        });
        if !is_saved {
            self.session.write().act(command, time::now());
        }
        self.guide(self.guidance.get_value());
        let session = self.session.read_untracked();
        if session.is_solved() && !was_solved {
            if !is_saved {
                record_best(&mut self.storage.write(), session.attempt(), time::date());
            }
            self.profile.sync();
        }
    }

    fn listen(self) {
        page::on_hidden(move |hidden| {
            self.session.write().set_hidden(hidden, time::now());
            self.with_saved(if hidden {
                SavedGames::save
            } else {
                SavedGames::follow
            });
        });
        local_storage::on_change(move |_, _| self.with_saved(SavedGames::follow));
    }

    fn with_saved(
        self,
        change: impl FnOnce(&mut SavedGames, &mut BrowserStorage, &mut Session, Time),
    ) {
        if let Some(saved) = &mut *self.saved.write_value() {
            change(
                saved,
                &mut self.storage.write(),
                &mut self.session.write(),
                Time::read(),
            );
        }
    }
}

/// The count of moves, and the board.
#[component]
pub fn ExerciseBoard(
    exercise: Exercise,
    controls: Controls,
    #[prop(into)] shows_minimum: Signal<bool>,
) -> impl IntoView {
    let session = exercise.session;
    let moves = move || {
        let moves = session.read().attempt().score().moves;
        t!(count_moves, moves)
    };
    let minimum = move || {
        let moves = session.with_untracked(Session::minimum);
        let (label, gold) = (html!(course_three_stars), star_text(MAX_STARS));
        let stars = format!(r#"<span class="gold" role="img" aria-label="{label}">{gold}</span>"#);
        html!(course_moves_for_stars, moves, stars = Markup(stars))
    };
    let par = move || shows_minimum.get().then(minimum).unwrap_or_default();
    view! {
        <div class="board-bar">
            <span class="count">{moves}</span>
            <span class="par" inner_html=par></span>
            <SoundSwitch session />
        </div>
        <Arena controls />
    }
}

/// What is under the board while the puzzle is unsolved.
#[component]
pub fn ExerciseButtons(exercise: Exercise, controls: Controls) -> impl IntoView {
    let warning = Memo::new(move |_| exercise.profile.warning());
    view! {
        <div class="controls" hidden=move || exercise.session.with(Session::is_solved)>
            {controls.button(t!(game_undo), Command::Undo, Some("U"))}
            {controls.button(t!(game_restart), Command::Restart, Some("R"))}
            {controls.button(t!(game_hint), Command::Hint, Some("H"))}
        </div>
        <div class="notes">
            {move || warning.get().map(|text| view! { <p class="warning" role="alert">{text}</p> })}
        </div>
    }
}
