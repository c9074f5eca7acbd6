//! The pupil at this browser: their seat, the task on their board, and what the teacher is sent.

use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::outbox::Outbox;
use crate::browser::http::{ApiRequest, RequestError};
use crate::browser::{local_storage, page};
use crate::classes::{Aids, ClassCode, Task};
use crate::features::game::view::{Config, Driver};
use crate::features::pupil::report;
use crate::storage::classes::{self, Seat, UnsentWin};
use crate::storage::{BrowserStorage, Shelf};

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
pub struct Pupil {
    pub seat: RwSignal<Seat>,
    pub driver: Driver,
    pub outbox: Outbox,
    /// Why the next pupil could not join.
    pub refusal: RwSignal<Option<String>>,
    code: ClassCode,
    is_joining: StoredValue<bool>,
}

impl Pupil {
    /// The solver for the seat's task must be ready.
    pub fn new(code: ClassCode, seat: Seat, storage: RwSignal<BrowserStorage>) -> Self {
        let config = Config {
            shelf: Shelf::Task(code, seat.task),
            aids: Aids::without(&seat.membership.plan.hide),
            is_shared: true,
            ..Config::default()
        };
        let pupil = Self {
            driver: Driver::new(seat.current_task().puzzle, config, storage),
            seat: RwSignal::new(seat.clone()),
            outbox: Outbox::start(code, storage),
            refusal: RwSignal::new(None),
            is_joining: StoredValue::new(false),
            code,
        };
        untrack(|| pupil.show(seat));
        // A summary of the game, without its clock, that is quick to compare however long it is.
        let progress = Memo::new(move |_| {
            let session = pupil.driver.session.read();
            let attempt = session.attempt();
            (
                *session.position(),
                attempt.score().moves,
                attempt.hinted,
                attempt.assisted,
            )
        });
        Effect::watch(
            move || progress.get(),
            move |_, _, _| pupil.send_board(),
            false,
        );
        // These come before the driver's own, so a new pupil is seated before their game is loaded.
        page::on_hidden(move |_| {
            pupil.reload_seat();
            pupil.send_board();
        });
        local_storage::on_change(move |_, _| pupil.reload_seat());
        page::on_online(move || pupil.refusal.set(None));
        pupil
    }

    pub fn task(self) -> Task {
        self.seat.with(|seat| seat.current_task().clone())
    }

    pub fn go_to(self, task: usize) {
        let puzzle = self.seat.read_untracked().membership.plan.tasks[task].puzzle;
        self.driver.once_ready(puzzle, move || {
            let seat = Seat {
                task,
                ..self.seat.get_untracked()
            };
            classes::set_seat(&mut self.driver.storage.write(), self.code, &seat);
            self.show(seat);
        });
    }

    /// Hands the device to another pupil.
    pub fn join_afresh(self) {
        if std::mem::replace(&mut *self.is_joining.write_value(), true) {
            return;
        }
        spawn_local(async move {
            let joined = join(self.driver.storage, self.code).await;
            self.is_joining.set_value(false);
            self.refusal.set(joined.err().map(|error| error.text()));
            self.reload_seat();
        });
    }

    /// Puts the seat's task on the board, as it was left.
    fn show(self, seat: Seat) {
        let (task, config) = (seat.current_task(), self.driver.config());
        let config = Config {
            shelf: Shelf::Task(self.code, seat.task),
            guidance: task.level().map(|level| level.guidance).unwrap_or_default(),
            on_win: (config.on_win).or_else(|| Some(Callback::new(move |()| self.send_win()))),
            ..config
        };
        self.driver.open(task.puzzle, config);
        self.seat.set(seat);
        self.send_board();
    }

    /// Takes on what another tab has stored: a new pupil, another task, or a win.
    fn reload_seat(self) {
        self.outbox.recount();
        let Some(theirs) = classes::seat(&mut self.driver.storage.write(), self.code) else {
            return;
        };
        let ours = self.seat.get_untracked();
        if (&theirs.membership, theirs.task) == (&ours.membership, ours.task) {
            return self.seat.set(theirs);
        }
        let puzzle = theirs.current_task().puzzle;
        self.driver.once_ready(puzzle, move || self.show(theirs));
    }

    fn send_board(self) {
        // While the driver waits, the game on its board may be neither this pupil's nor this task's.
        if !self.driver.is_waiting() {
            let (seat, session) = (
                self.seat.read_untracked(),
                self.driver.session.read_untracked(),
            );
            (self.outbox).put(&seat.membership.token, report(seat.task, session.attempt()));
        }
    }

    /// The win is stored until the server has it.
    fn send_win(self) {
        let (mut seat, session) = (
            self.seat.get_untracked(),
            self.driver.session.read_untracked(),
        );
        let (attempt, storage) = (session.attempt(), self.driver.storage);
        if attempt.assisted {
            return;
        }
        let moves = attempt.score().moves;
        let best = seat.bests.entry(seat.task).or_insert(moves);
        *best = moves.min(*best);
        let win = UnsentWin {
            code: self.code.to_string(),
            token: seat.membership.token.clone(),
            game: report(seat.task, attempt),
        };
        classes::add_unsent(&mut storage.write(), &win);
        classes::set_seat(&mut storage.write(), self.code, &seat);
        self.seat.set(seat);
        self.outbox.recount();
    }
}
