//! Joins a session to the browser's clock, storage and address.

use std::time::Duration;

use hanoi::{Disk, Puzzle};
use leptos::prelude::*;

use crate::browser::storage::{self, LocalStorage};
use crate::browser::{page, time};
use crate::input::Command;
use crate::links;
use crate::play::{Session, Speed};
use crate::profile::Profile;
use crate::saves::{Keeper, PROFILE};

/// Moves made within this time share one save.
const SAVE_DELAY: Duration = Duration::from_millis(200);
const FRAME_MILLIS: u64 = 16;
const CLOCK_MILLIS: u64 = 200;

#[derive(Clone, Copy)]
pub struct Table {
    pub session: RwSignal<Session>,
    pub keeper: RwSignal<Keeper<LocalStorage>>,
    pub speed: RwSignal<Speed>,
    profile: Profile,
    /// The puzzle the page opened with. Disks returns to it, even if it is a scattered one.
    first: StoredValue<Puzzle>,
    save_waiting: StoredValue<bool>,
}

impl Table {
    /// With `resume`, the puzzle last played takes the place of `puzzle`.
    pub fn new(puzzle: Puzzle, resume: bool) -> Self {
        let keeper = RwSignal::new(Keeper::new(LocalStorage));
        let table = Self {
            session: RwSignal::new(Session::new(puzzle)),
            keeper,
            profile: Profile::new(keeper, false),
            speed: RwSignal::new(Speed::default()),
            first: StoredValue::new(puzzle),
            save_waiting: StoredValue::new(false),
        };
        Effect::new(move || untrack(|| table.wake(resume)));
        let period = move || {
            table
                .session
                .with(|session| match session.is_auto_solving() {
                    true => Some(FRAME_MILLIS),
                    false => session.is_clock_running().then_some(CLOCK_MILLIS),
                })
        };
        time::repeat(period, move || table.tick());
        table
    }

    pub fn send(self, command: Command) {
        self.change(|session| session.act(command, time::now()));
        self.save_soon();
    }

    pub fn set_disks(self, disks: Disk) {
        let first = self.first.get_value();
        let puzzle = match first.with_disks(disks) {
            Ok(other) if disks != first.disks() => other,
            _ => first,
        };
        self.save();
        self.open(puzzle);
        page::replace_query(&links::query(&puzzle));
    }

    fn wake(self, resume: bool) {
        if let Some(last) = self.keeper.with(Keeper::last_puzzle).filter(|_| resume) {
            self.first.set_value(last);
        } else if let Some(whole) = self.keeper.with(|k| k.left_at(&self.first.get_value())) {
            self.first.set_value(whole);
            page::replace_query(&links::query(&whole));
        }
        self.open(self.first.get_value());
        page::on_hidden(move |hidden| {
            self.change(|session| session.set_hidden(hidden, time::now()));
            self.save();
        });
        storage::on_change(move |key, _| {
            // Another tab has signed in or out, and this game may be someone else's.
            if key == PROFILE {
                self.open(self.session.with_untracked(|session| *session.puzzle()));
            }
        });
    }

    fn open(self, puzzle: Puzzle) {
        let mut session = self.keeper.write().open(puzzle, time::now());
        session.set_hidden(page::is_hidden(), time::now());
        self.session.set(session);
    }

    fn tick(self) {
        if self.session.with_untracked(Session::is_auto_solving) {
            self.save_soon();
        }
        self.change(|session| session.tick(self.speed.get_untracked(), time::now()));
    }

    fn change(self, change: impl FnOnce(&mut Session)) {
        self.session.update(|session| {
            let was_solved = session.is_solved();
            change(session);
            if session.is_solved() && !was_solved {
                self.keeper.write().record_win(session, time::date());
                self.profile.sync();
            }
        });
    }

    fn save_soon(self) {
        if !self.save_waiting.get_value() {
            self.save_waiting.set_value(true);
            set_timeout(move || self.save(), SAVE_DELAY);
        }
    }

    fn save(self) {
        self.save_waiting.set_value(false);
        self.session.update(|session| {
            session.read_clock(time::now());
            self.keeper.write().save(session);
        });
    }
}
