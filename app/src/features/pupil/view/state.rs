//! A pupil's reactive state, which joins the board to the browser's storage and to the outbox.

use hanoi::{Position, Solver};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::outbox::Outbox;
use crate::browser::http::{ApiRequest, RequestError};
use crate::browser::{local_storage, page, time};
use crate::classes::{ClassCode, Task};
use crate::features::game::view::PlainGame;
use crate::features::game::{ClassSettings, Session};
use crate::features::pupil::report;
use crate::levels::Guidance;
use crate::solvers::{Solvers, use_solvers};
use crate::storage::classes::{self, Seat, UnsentWin};
use crate::storage::{Attempt, BrowserStorage};

/// It changes with anything but the clock, and is quick to compare however long the game.
type Stamp = (Position, usize, usize, bool, bool);

fn stamp(session: &Session) -> Stamp {
    let attempt = session.attempt();
    let (made, length) = (attempt.score().moves, attempt.length());
    (
        *session.position(),
        made,
        length,
        attempt.hinted,
        attempt.assisted,
    )
}

/// Gets a nickname. Only then is the last pupil's seat cleared, so a refusal loses nothing.
pub async fn join(
    storage: RwSignal<BrowserStorage>,
    code: ClassCode,
) -> Result<Seat, RequestError> {
    let request = ApiRequest {
        method: "POST",
        path: &format!("/classes/{code}/pupils"),
        ..ApiRequest::default()
    };
    let seat = Seat {
        membership: request.send().await?,
        task: 0,
        bests: Default::default(),
    };
    classes::clear_seat(&mut storage.write(), code);
    classes::set_seat(&mut storage.write(), code, &seat);
    Ok(seat)
}

#[derive(Clone, Copy)]
pub struct PupilState {
    pub seat: RwSignal<Seat>,
    pub game: PlainGame,
    pub outbox: Outbox,
    pub storage: RwSignal<BrowserStorage>,
    /// Why the next pupil could not join.
    pub refusal: RwSignal<Option<String>>,
    code: ClassCode,
    solvers: Solvers,
    /// The game as it was last stored or read.
    stored: StoredValue<Option<Stamp>>,
    is_joining: StoredValue<bool>,
}

impl PupilState {
    /// The solver for the seat's task must be ready.
    pub fn new(code: ClassCode, seat: Seat, storage: RwSignal<BrowserStorage>) -> Self {
        let (solvers, plan) = (use_solvers(), &seat.membership.plan);
        let puzzle = seat.current_task().puzzle;
        let solver = solvers.get(&puzzle).expect("a task can be searched");
        let state = Self {
            game: PlainGame::new(puzzle, solver.clone(), ClassSettings::hiding(&plan.hide)),
            seat: RwSignal::new(seat.clone()),
            outbox: Outbox::start(code, storage),
            refusal: RwSignal::new(None),
            stored: StoredValue::new(None),
            is_joining: StoredValue::new(false),
            storage,
            code,
            solvers,
        };
        untrack(|| state.show(seat, solver));
        let latest = Memo::new(move |_| state.game.session.with(stamp));
        let save_if_new = move |latest: &Stamp, _: Option<&Stamp>, _| {
            if state.stored.get_value() != Some(*latest) {
                state.save();
            }
        };
        Effect::watch(move || latest.get(), save_if_new, false);
        page::on_hidden(move |hidden| {
            // A page brought back by the Back button has missed what other pages stored.
            state.follow();
            if hidden {
                state.game.session.write().read_clock(time::now());
                state.save();
            }
        });
        page::on_online(move || state.refusal.set(None));
        local_storage::on_change(move |_, _| state.follow());
        state
    }

    pub fn task(self) -> Task {
        self.seat.with(|seat| seat.current_task().clone())
    }

    pub fn go_to(self, task: usize) {
        self.save();
        self.once_ready(task, move |solver| {
            let seat = Seat {
                task,
                ..self.seat.get_untracked()
            };
            classes::set_seat(&mut self.storage.write(), self.code, &seat);
            self.show(seat, solver);
        });
    }

    /// Hands the device to another pupil.
    pub fn join_afresh(self) {
        if std::mem::replace(&mut *self.is_joining.write_value(), true) {
            return;
        }
        spawn_local(async move {
            let joined = join(self.storage, self.code).await;
            self.is_joining.set_value(false);
            self.refusal.set(joined.err().map(|error| error.text()));
            self.follow();
        });
    }

    fn once_ready(self, task: usize, then: impl FnOnce(Solver) + 'static) {
        let puzzle = self.seat.read_untracked().membership.plan.tasks[task].puzzle;
        let ready = move || self.solvers.get(&puzzle).into_iter().next().map(then);
        self.solvers
            .when_ready(puzzle, || true, move || _ = ready());
    }

    /// Puts the seat's task on the board, as it was left.
    fn show(self, seat: Seat, solver: Solver) {
        let task = seat.current_task();
        let attempt = classes::game(
            &mut self.storage.write(),
            self.code,
            seat.task,
            &task.puzzle,
        );
        let guidance = task
            .level()
            .map_or(Guidance::Nothing, |level| level.guidance);
        self.game.open(
            attempt.unwrap_or(Attempt::new(task.puzzle)),
            solver,
            guidance,
        );
        self.seat.set(seat);
        self.tell();
    }

    /// Takes on what another tab has stored: a new pupil, another task, or more moves.
    fn follow(self) {
        self.outbox.recount();
        let Some(theirs) = classes::seat(&mut self.storage.write(), self.code) else {
            return;
        };
        let ours = self.seat.get_untracked();
        if (&theirs.membership, theirs.task) != (&ours.membership, ours.task) {
            return self.once_ready(theirs.task, move |solver| self.show(theirs, solver));
        }
        let puzzle = ours.current_task().puzzle;
        let attempt = classes::game(&mut self.storage.write(), self.code, ours.task, &puzzle);
        self.seat.set(theirs);
        if attempt.is_some() {
            self.game.session.write().catch_up(attempt, time::now());
            self.tell();
        }
    }

    fn save(self) {
        let (session, mut seat) = (
            self.game.session.read_untracked(),
            self.seat.get_untracked(),
        );
        let (attempt, mut storage) = (session.attempt(), self.storage.write());
        // While the next pupil's first task is being searched, this game must not become theirs.
        let sitting = classes::seat(&mut storage, self.code);
        if sitting.is_some_and(|sitting| sitting.membership != seat.membership) {
            return;
        }
        classes::set_game(&mut storage, self.code, seat.task, attempt, time::date());
        let is_new = self.stored.get_value() != Some(stamp(&session));
        if is_new && session.is_solved() && !attempt.assisted {
            let moves = attempt.score().moves;
            let best = seat.bests.entry(seat.task).or_insert(moves);
            *best = moves.min(*best);
            let win = UnsentWin {
                code: self.code.to_string(),
                token: seat.membership.token.clone(),
                game: report(seat.task, attempt),
            };
            classes::add_unsent(&mut storage, &win);
            classes::set_seat(&mut storage, self.code, &seat);
            self.seat.set(seat);
            drop(storage);
            self.outbox.recount();
        }
        self.tell();
    }

    /// Hands the game on the board to the outbox.
    fn tell(self) {
        let (session, seat) = (
            self.game.session.read_untracked(),
            self.seat.read_untracked(),
        );
        self.stored.set_value(Some(stamp(&session)));
        (self.outbox).put(&seat.membership.token, report(seat.task, session.attempt()));
    }
}
