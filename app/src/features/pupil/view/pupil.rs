//! The pupil at this browser: their seat, the task on their board, and what the teacher is sent.

use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::outbox::Outbox;
use crate::browser::http::ApiRequest;
use crate::browser::{local_storage, page, tab, time};
use crate::classes::{Aids, Task};
use crate::error_code::ErrorCode;
use crate::features::game::view::{Config, Driver};
use crate::features::pupil::{next_task, report};
use crate::storage::classes::{self, Seat, UnsentWin};
use crate::storage::{BrowserStorage, SeatId, Shelf};

/// How often the page asks for new tasks, and for wins made on other devices.
const NEWS_MILLIS: u64 = 10_000;

#[derive(Clone, Copy)]
pub struct Pupil {
    pub seat: RwSignal<Seat>,
    pub driver: Driver,
    pub outbox: Outbox,
    id: SeatId,
}

impl Pupil {
    /// The solver for the seat's task must be ready.
    pub fn new(id: SeatId, seat: Seat, storage: RwSignal<BrowserStorage>) -> Self {
        let config = Config {
            shelf: Shelf::Task(id, seat.task),
            aids: Aids::without(&seat.membership.plan.hide),
            is_shared: true,
            ..Config::default()
        };
        let pupil = Self {
            driver: Driver::new(seat.current_task().puzzle, config, storage),
            seat: RwSignal::new(seat.clone()),
            outbox: Outbox::start(id.code, storage),
            id,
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
                session.refusals(),
            )
        });
        Effect::watch(
            move || progress.get(),
            move |_, _, _| pupil.send_board(),
            false,
        );
        page::on_hidden(move |_| {
            pupil.reload_seat();
            pupil.send_board();
        });
        local_storage::on_change(move |_, _| pupil.reload_seat());
        spawn_local(async move {
            let mut is_first = true;
            loop {
                if !page::is_hidden() {
                    pupil.hear_news(std::mem::take(&mut is_first)).await;
                }
                time::sleep(NEWS_MILLIS).await;
            }
        });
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
            classes::set_seat(&mut self.driver.storage.write(), self.id, &seat);
            self.show(seat);
        });
    }

    /// Asks who is playing. The page is loaded again, so nothing of this pupil's stays on it.
    pub fn leave(self) {
        tab::write(&classes::tab_key("playing", self.id.code), None::<()>);
        page::reload();
    }

    /// As the page opens, it also goes past a task that has been won on another device.
    async fn hear_news(self, is_opening: bool) {
        let token = self.seat.read_untracked().membership.token.clone();
        let (path, bearer) = (&format!("/classes/{}/games", self.id.code), Some(&*token));
        let answer = ApiRequest {
            method: "GET",
            path,
            bearer,
            ..ApiRequest::default()
        }
        .send()
        .await;
        let stored = classes::seat(&mut self.driver.storage.write_untracked(), self.id);
        let Some(before) = stored.filter(|it| it.membership.token == token) else {
            return;
        };
        let mut seat = before.clone();
        match answer {
            Ok(membership) => seat.learn(membership),
            Err(error) => {
                seat.is_out |= error.is(ErrorCode::NotAPupil) || error.is(ErrorCode::NoClass)
            }
        }
        let is_won_elsewhere =
            seat.bests.contains_key(&seat.task) && !before.bests.contains_key(&seat.task);
        if is_opening && is_won_elsewhere {
            seat.task = next_task(&seat).unwrap_or(seat.task);
        }
        if seat != before {
            classes::set_seat(&mut self.driver.storage.write(), self.id, &seat);
            self.reload_seat();
        }
    }

    /// Puts the seat's task on the board, as it was left.
    fn show(self, seat: Seat) {
        let (task, config) = (seat.current_task(), self.driver.config());
        let config = Config {
            shelf: Shelf::Task(self.id, seat.task),
            aids: Aids::without(&seat.membership.plan.hide),
            guidance: task.level().map(|level| level.guidance).unwrap_or_default(),
            on_win: (config.on_win).or_else(|| Some(Callback::new(move |()| self.send_win()))),
            ..config
        };
        self.driver.open(task.puzzle, config);
        self.seat.set(seat);
        self.send_board();
    }

    /// Takes on what another tab has stored: another task, or a win.
    fn reload_seat(self) {
        self.outbox.recount();
        let stored = classes::seat(&mut self.driver.storage.write(), self.id);
        let (Some(theirs), ours) = (stored, self.seat.get_untracked()) else {
            // The browser has been cleared.
            return self.leave();
        };
        let board = |it: &Seat| {
            (
                it.task,
                it.membership.token.clone(),
                it.membership.plan.hide.clone(),
            )
        };
        if board(&theirs) == board(&ours) {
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
            (self.outbox).put(&seat.membership.token, report(seat.task, &session));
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
        seat.add_win(seat.task, attempt.score().moves);
        let win = UnsentWin {
            code: self.id.code.to_string(),
            token: seat.membership.token.clone(),
            game: report(seat.task, &session),
        };
        classes::add_unsent(&mut storage.write(), &win);
        classes::set_seat(&mut storage.write(), self.id, &seat);
        self.seat.set(seat);
        self.outbox.recount();
    }
}
