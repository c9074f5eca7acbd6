//! The game's reactive state, which joins a session to the browser's clock, storage and address.

use std::time::Duration;

use hanoi::{Disk, Puzzle, Score, Solver};
use leptos::prelude::*;

use crate::browser::{local_storage, page, time};
use crate::components::board::input::Command;
use crate::components::playback::Speed;
use crate::features::game::{
    ClassSettings, DIFFICULTIES, Help, Offer, SavedGames, Session, Time, place_in_course, scramble,
};
use crate::levels::Place;
use crate::solvers::{Solvers, use_solvers};
use crate::storage::sync::Profile;
use crate::storage::{BrowserStorage, RecentGame, Slot, account, bests, games, preferences};
use crate::urls::links;
use crate::urls::links::Begin;

/// Moves made within this time share one save.
const SAVE_DELAY: Duration = Duration::from_millis(200);
const FRAME_MILLIS: u64 = 16;
const CLOCK_MILLIS: u64 = 200;

#[derive(Clone, Copy)]
pub struct GameState {
    pub session: RwSignal<Session>,
    pub storage: RwSignal<BrowserStorage>,
    /// The best for the puzzle on the board.
    pub best: RwSignal<Option<Score>>,
    /// Where the player is in the course. None for a newcomer, and on a class link.
    pub course: RwSignal<Option<Place>>,
    pub speed: RwSignal<Speed>,
    pub settings: ClassSettings,
    pub profile: Profile,
    saved: StoredValue<SavedGames>,
    solvers: Solvers,
    /// The puzzle the page opened with. Disks returns to it, even if it is a scattered one.
    first: StoredValue<Puzzle>,
    save_waiting: StoredValue<bool>,
    /// The difficulty of the last scramble.
    percentile: StoredValue<usize>,
    /// While a search runs: its puzzle, and what the player has done since.
    awaited: StoredValue<Option<(Puzzle, Vec<Command>)>>,
}

impl GameState {
    pub fn new(puzzle: Puzzle, begin: Begin, settings: ClassSettings, has_session: bool) -> Self {
        let storage = RwSignal::new(BrowserStorage::default());
        let solvers = use_solvers();
        let state = Self {
            session: RwSignal::new(Session::new(puzzle, solver_for(solvers, &puzzle))),
            best: RwSignal::new(None),
            course: RwSignal::new(None),
            saved: StoredValue::new(SavedGames::new(settings.is_shared())),
            solvers,
            storage,
            settings,
            profile: Profile::new(storage, has_session),
            speed: RwSignal::new(Speed::default()),
            first: StoredValue::new(puzzle),
            save_waiting: StoredValue::new(false),
            awaited: StoredValue::new(None),
            percentile: StoredValue::new(DIFFICULTIES[1].1),
        };
        Effect::new(move || untrack(|| state.start(begin)));
        state.follow_best();
        // This tab's own sync may clear the browser, and no storage event tells of that.
        let times_cleared = Memo::new(move |_| storage.with(account::times_cleared));
        Effect::watch(
            move || times_cleared.get(),
            move |_, _, _| state.change(SavedGames::follow),
            false,
        );
        time::repeat(
            move || state.session.with(tick_period),
            move || state.tick(),
        );
        state
    }

    pub fn send(self, command: Command) {
        if let Some((_, commands)) = &mut *self.awaited.write_value() {
            return commands.push(command);
        }
        if self.settings.allows(command) {
            self.change(|saved, storage, session, time| saved.act(storage, session, command, time));
            self.save_soon();
        }
    }

    pub fn set_coach(self, is_coached: bool) {
        preferences::set_coached(&mut self.storage.write(), is_coached);
        self.session.write().set_coach(is_coached);
    }

    /// The player is leaving for a page that shows the way.
    pub fn mark_hinted(self) {
        self.session.write().mark_hinted();
        self.save();
    }

    /// The link holds every move, so it is built on the click and not after each move.
    pub fn review(self) {
        self.mark_hinted();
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
        self.once_ready(puzzle, move |solver| self.change_to(puzzle, solver));
    }

    pub fn switch_to(self, puzzle: Puzzle) {
        self.first.set_value(puzzle);
        self.once_ready(puzzle, move |solver| self.change_to(puzzle, solver));
    }

    /// The recent games, except the one on the board.
    pub fn other_games(self) -> Vec<RecentGame> {
        let (puzzle, offer) = self.session.with_untracked(|s| (*s.puzzle(), s.offer));
        let is_on_board = |game: &RecentGame| {
            (game.puzzle, game.slot) == (puzzle, Slot::Current)
                && !matches!(offer, Some(Offer::Unclaimed(_)))
        };
        self.storage.track();
        let mut all = games::recent(&mut self.storage.write_untracked());
        all.retain(|game| !is_on_board(game));
        all
    }

    pub fn carry_on(self, RecentGame { puzzle, slot, .. }: RecentGame) {
        self.save();
        games::bring_back(&mut self.storage.write(), &puzzle, slot);
        self.saved.write_value().claim(puzzle);
        self.switch_to(puzzle);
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
            scramble::with_any_goal(&usual, &mut page::random_below)
        } else {
            usual
        };
        self.once_ready(aimed, move |solver| {
            let puzzle =
                scramble::with_any_start(&aimed, &solver, percentile, &mut page::random_below);
            self.first.set_value(puzzle);
            self.change_to(puzzle, solver);
        });
    }

    /// Calls `then` with the solver for `puzzle`, which may take a search. Commands sent in the
    /// meantime are carried out afterwards. A later call cancels this one.
    fn once_ready(self, puzzle: Puzzle, then: impl FnOnce(Solver) + 'static) {
        self.awaited.set_value(Some((puzzle, Vec::new())));
        self.session.write().wait();
        let is_wanted = move || {
            self.awaited
                .read_value()
                .as_ref()
                .is_some_and(|(p, _)| *p == puzzle)
        };
        self.solvers.when_ready(puzzle, is_wanted, move || {
            let awaited = self.awaited.write_value().take();
            then(solver_for(self.solvers, &puzzle));
            awaited
                .into_iter()
                .flat_map(|(_, commands)| commands)
                .for_each(|command| self.send(command));
        });
    }

    fn change_to(self, puzzle: Puzzle, solver: Solver) {
        self.save();
        self.storage.write().forget_damage();
        self.open(puzzle, solver);
        self.show_address(&puzzle);
    }

    /// Runs once in the browser, after hydration.
    fn start(self, begin: Begin) {
        let named = self.first.get_value();
        let earlier = self.storage.with(|storage| match begin {
            Begin::Last => games::last_puzzle(storage),
            Begin::Back => games::left_at(storage, &named),
            Begin::Saved | Begin::Fresh => None,
        });
        let puzzle = earlier.unwrap_or(named);
        self.first.set_value(puzzle);
        if begin == Begin::Back && earlier.is_some() {
            self.saved.write_value().claim(puzzle);
        }
        self.once_ready(puzzle, move |solver| {
            self.open(puzzle, solver);
            let has_begin = matches!(begin, Begin::Fresh | Begin::Back);
            // The address must name the puzzle, and with `begin` a reload would restart the game.
            if has_begin || puzzle != named {
                self.show_address(&puzzle);
            }
            let is_saved = games::current_text(&self.storage.read(), &puzzle).is_some();
            if has_begin && earlier.is_none() && is_saved {
                self.send(Command::Restart);
            }
        });
        page::on_hidden(move |hidden| {
            self.session.write().set_hidden(hidden, time::now());
            // A page brought back by the Back button has missed what other pages stored.
            self.change(if hidden {
                SavedGames::save
            } else {
                SavedGames::follow
            });
        });
        local_storage::on_change(move |_, _| self.change(SavedGames::follow));
    }

    fn follow_best(self) {
        let puzzle = Memo::new(move |_| self.session.with(|session| *session.puzzle()));
        // Storage changes with every save, and replaying a long best each time would be slow.
        let text = Memo::new(move |_| bests::text(&self.storage.read(), &puzzle.get()));
        Effect::new(move || {
            text.with(|_| ());
            let best = bests::get(&mut self.storage.write(), &puzzle.get_untracked());
            self.best.set(best.map(|best| best.score()));
            let storage = self.storage.read_untracked();
            let is_offered = !self.settings.is_shared() && bests::has_any(&storage);
            self.course
                .set(is_offered.then(|| place_in_course(&storage)));
        });
    }

    fn show_address(self, puzzle: &Puzzle) {
        page::replace_query(&(links::query(puzzle) + &self.settings.query()));
    }

    fn open(self, puzzle: Puzzle, solver: Solver) {
        let mut session =
            self.saved
                .write_value()
                .open(&mut self.storage.write(), puzzle, solver, time::now());
        let may_coach = self.settings.has_hints() && self.settings.has_minimum();
        session.help = Help {
            is_coached: may_coach && self.storage.with_untracked(preferences::is_coached),
            hides_hints: !self.settings.has_hints(),
            hides_minimum: !self.settings.has_minimum(),
        };
        session.set_hidden(page::is_hidden(), time::now());
        self.session.set(session);
    }

    fn tick(self) {
        if !self.session.with_untracked(Session::is_auto_solving) {
            // Redrawing holds up the next key, so it waits until the clock shows another second.
            return self.session.maybe_update(|session| {
                let shown = session.attempt().millis / 1000;
                session.read_clock(time::now());
                session.attempt().millis / 1000 != shown
            });
        }
        self.save_soon();
        let speed = self.speed.get_untracked();
        self.change(|saved, storage, session, time| {
            saved.change(storage, session, time, |session| {
                session.tick(speed, time.now)
            });
        });
    }

    fn change(self, change: impl FnOnce(&mut SavedGames, &mut BrowserStorage, &mut Session, Time)) {
        let mut session = self.session.write();
        let was_solved = session.is_solved();
        change(
            &mut self.saved.write_value(),
            &mut self.storage.write(),
            &mut session,
            Time::read(),
        );
        if session.is_solved() && !was_solved {
            self.profile.sync();
        }
    }

    fn save_soon(self) {
        if !self.save_waiting.get_value() {
            self.save_waiting.set_value(true);
            set_timeout(move || self.save(), SAVE_DELAY);
        }
    }

    fn save(self) {
        self.save_waiting.set_value(false);
        self.change(SavedGames::save);
    }
}

/// How often time must pass for `session`, if at all.
pub(super) fn tick_period(session: &Session) -> Option<u64> {
    match session.is_auto_solving() {
        true => Some(FRAME_MILLIS),
        false => session.is_clock_running().then_some(CLOCK_MILLIS),
    }
}

fn solver_for(solvers: Solvers, puzzle: &Puzzle) -> Solver {
    solvers
        .get(puzzle)
        .expect("a puzzle on the board can be searched")
}
