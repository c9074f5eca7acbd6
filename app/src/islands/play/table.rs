//! Joins a session to the browser's clock, storage and address.

use std::time::Duration;

use hanoi::{Disk, Puzzle};
use leptos::prelude::*;

use crate::browser::storage::{self, LocalStorage};
use crate::browser::{page, search, time};
use crate::input::Command;
use crate::links::{self, Begin};
use crate::play::{DIFFICULTIES, Help, Session, Speed, scramble};
use crate::profile::Profile;
use crate::room::Room;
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
    pub room: Room,
    profile: Profile,
    /// The puzzle the page opened with. Disks returns to it, even if it is a scattered one.
    first: StoredValue<Puzzle>,
    save_waiting: StoredValue<bool>,
    /// The difficulty of the last scramble.
    percentile: StoredValue<usize>,
    /// While a search runs: its puzzle, and what the player has done since.
    awaited: StoredValue<Option<(Puzzle, Vec<Command>)>>,
}

impl Table {
    pub fn new(puzzle: Puzzle, begin: Begin, room: Room) -> Self {
        let keeper = RwSignal::new(Keeper::new(LocalStorage));
        let table = Self {
            session: RwSignal::new(Session::new(puzzle)),
            keeper,
            room,
            profile: Profile::new(keeper, false),
            speed: RwSignal::new(Speed::default()),
            first: StoredValue::new(puzzle),
            save_waiting: StoredValue::new(false),
            awaited: StoredValue::new(None),
            percentile: StoredValue::new(DIFFICULTIES[1].1),
        };
        Effect::new(move || untrack(|| table.wake(begin)));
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
        if let Some((_, commands)) = &mut *self.awaited.write_value() {
            return commands.push(command);
        }
        if self.room.allows(command) {
            self.change(|session| session.act(command, time::now()));
            self.save_soon();
        }
    }

    pub fn set_coach(self, is_coached: bool) {
        self.keeper.write().set_coached(is_coached);
        self.session.write().set_coach(is_coached);
    }

    /// The link is made only now, because it is as long as the game.
    pub fn review(self) {
        let game = self
            .session
            .with_untracked(|session| session.attempt().game.clone());
        page::go_to(&links::review(game.puzzle(), game.moves()));
    }

    pub fn set_disks(self, disks: Disk) {
        let first = self.first.get_value();
        let puzzle = match first.with_disks(disks) {
            Ok(other) if disks != first.disks() => other,
            _ => first,
        };
        self.once_ready(puzzle, move || self.change_to(puzzle));
    }

    pub fn switch_to(self, puzzle: Puzzle) {
        self.first.set_value(puzzle);
        self.once_ready(puzzle, move || self.change_to(puzzle));
    }

    pub fn scramble_again(self) {
        let goal = self
            .session
            .with_untracked(|session| *session.puzzle().goal());
        self.scramble(self.percentile.get_value(), goal.single_tower().is_none());
    }

    pub fn scramble(self, percentile: usize, goal_too: bool) {
        self.percentile.set_value(percentile);
        let showing = self.session.with_untracked(|session| *session.puzzle());
        let usual = Puzzle::usual(showing.rules(), showing.disks()).unwrap_or(showing);
        let aimed = if goal_too {
            scramble::with_any_goal(&usual, &mut page::roll)
        } else {
            usual
        };
        self.once_ready(aimed, move || {
            let puzzle = scramble::with_any_start(&aimed, percentile, &mut page::roll);
            self.first.set_value(puzzle);
            self.change_to(puzzle);
        });
    }

    /// Commands sent in the meantime are carried out afterwards. A later call takes over.
    fn once_ready(self, puzzle: Puzzle, then: impl FnOnce() + 'static) {
        self.awaited.set_value(Some((puzzle, Vec::new())));
        self.session.write().wait();
        let is_wanted = move || {
            self.awaited
                .read_value()
                .as_ref()
                .is_some_and(|(p, _)| *p == puzzle)
        };
        search::when_ready(puzzle, is_wanted, move || {
            let awaited = self.awaited.write_value().take();
            then();
            awaited
                .into_iter()
                .flat_map(|(_, commands)| commands)
                .for_each(|command| self.send(command));
        });
    }

    fn change_to(self, puzzle: Puzzle) {
        self.save();
        self.open(puzzle);
        self.show_address(&puzzle);
    }

    fn wake(self, begin: Begin) {
        let named = self.first.get_value();
        let earlier = self.keeper.with(|keeper| match begin {
            Begin::Last => keeper.last_puzzle(),
            Begin::Back => keeper.left_at(&named),
            Begin::Saved | Begin::Fresh => None,
        });
        let puzzle = earlier.unwrap_or(named);
        self.first.set_value(puzzle);
        self.once_ready(puzzle, move || {
            self.open(puzzle);
            if matches!(begin, Begin::Fresh | Begin::Back) {
                // A reload must not begin again.
                self.show_address(&puzzle);
                let is_begun = self
                    .session
                    .with_untracked(|session| session.attempt().length() > 0);
                if earlier.is_none() && is_begun {
                    self.send(Command::Restart);
                }
            }
        });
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

    fn show_address(self, puzzle: &Puzzle) {
        page::replace_query(&(links::query(puzzle) + &self.room.query()));
    }

    fn open(self, puzzle: Puzzle) {
        let mut session = self.keeper.write().open(puzzle, time::now());
        let may_coach = self.room.has_hints() && self.room.has_minimum();
        session.help = Help {
            is_coached: may_coach && self.keeper.with_untracked(Keeper::is_coached),
            hides_minimum: !self.room.has_minimum(),
        };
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
