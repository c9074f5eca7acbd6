//! Keeps one tab's session and the stored games in step, and loses neither when they differ.

use hanoi::{Puzzle, Solver};

use super::{Offer, Session, record_best};
use crate::browser::time;
use crate::components::board::input::Command;
use crate::storage::{Attempt, FallbackStorage, Slot, Store, account, bests, games};

#[derive(Clone, Copy, Debug, Default)]
pub struct Time {
    /// Milliseconds on a clock that never goes back.
    pub now: u64,
    /// Milliseconds since 1970.
    pub date: u64,
}

impl Time {
    pub fn read() -> Self {
        Self {
            now: time::now(),
            date: time::date(),
        }
    }
}

#[derive(Debug, Default)]
pub struct SavedGames {
    /// The open puzzle's game, and its stored text, as this tab last read or wrote them.
    attempt: Option<Attempt>,
    text: Option<String>,
    times_cleared: u32,
    /// On a shared computer, the puzzles whose stored game is known to be this player's.
    claimed: Option<Vec<Puzzle>>,
    /// Whether the game has a page of its own, and so never takes over the home page.
    is_apart: bool,
}

impl SavedGames {
    /// On a shared computer, the player is asked before a stored game is carried on.
    pub fn new(is_shared: bool) -> Self {
        Self {
            claimed: is_shared.then(Vec::new),
            ..Self::default()
        }
    }

    pub fn apart() -> Self {
        Self {
            is_apart: true,
            ..Self::default()
        }
    }

    /// The saved session of `puzzle`, or a new one.
    pub fn open(
        &mut self,
        storage: &mut FallbackStorage<impl Store>,
        puzzle: Puzzle,
        solver: Solver,
        now: u64,
    ) -> Session {
        // A puzzle with its own start or goal takes over the home page only once it is played.
        if puzzle.is_usual() {
            games::set_last_puzzle(storage, &puzzle);
        }
        let mut session = Session::new(puzzle, solver);
        self.load(storage, &mut session, now);
        session
    }

    /// Says that the stored game of `puzzle` is this player's.
    pub fn claim(&mut self, puzzle: Puzzle) {
        if !self.is_claimed(&puzzle) {
            self.claimed.get_or_insert_default().push(puzzle);
        }
    }

    /// Carries out `command`. One that replaces the game is saved at once.
    pub fn act(
        &mut self,
        storage: &mut FallbackStorage<impl Store>,
        session: &mut Session,
        command: Command,
        time: Time,
    ) {
        let puzzle = *session.puzzle();
        if command == Command::Restart {
            self.save(storage, session, time);
            let is_set_aside = self.make_room(storage, &puzzle);
            (self.attempt, self.text) = (None, None);
            session.offer = self.offer(storage, &puzzle);
            session.restart(is_set_aside);
        } else if session.brings_back(command) {
            self.save(storage, session, time);
            let is_there = match session.offer {
                Some(Offer::SetAside(_)) => games::bring_back(storage, &puzzle, Slot::SetAside),
                offer => offer.is_some(),
            };
            self.claim(puzzle);
            self.load(storage, session, time.now);
            if is_there {
                session.greet_return();
            }
        } else {
            if matches!(command, Command::Step | Command::ToggleAutoSolve) {
                self.keep_own_moves(storage, session, time);
            }
            self.change(storage, session, time, |session| {
                session.act(command, time.now)
            });
        }
    }

    /// Changes the session, and stores the win if that wins the game.
    pub fn change(
        &mut self,
        storage: &mut FallbackStorage<impl Store>,
        session: &mut Session,
        time: Time,
        change: impl FnOnce(&mut Session),
    ) {
        let was_solved = session.is_solved();
        change(session);
        if session.is_solved() && !was_solved {
            self.record_win(storage, session, time);
        }
    }

    pub fn save(
        &mut self,
        storage: &mut FallbackStorage<impl Store>,
        session: &mut Session,
        time: Time,
    ) {
        if self.was_cleared(storage) {
            return self.load(storage, session, time.now);
        }
        session.read_clock(time.now);
        let (puzzle, ours) = (*session.puzzle(), unfinished(session).cloned());
        let is_asking = !self.is_claimed(&puzzle) && session.attempt().length() == 0;
        if ours == self.attempt || is_asking {
            return;
        }
        if !self.is_claimed(&puzzle) {
            self.make_room(storage, &puzzle);
        } else if games::current_text(storage, &puzzle) != self.text {
            let theirs = games::current(storage, &puzzle);
            if !has_same_moves(theirs.as_ref(), self.attempt.as_ref()) {
                // Another tab has moved. If this one has too, there are now two games.
                if has_same_moves(ours.as_ref(), self.attempt.as_ref()) {
                    return;
                }
                self.make_room(storage, &puzzle);
            }
        }
        games::update(storage, &puzzle, ours.as_ref(), time.date);
        if !self.is_apart {
            games::set_last_puzzle(storage, &puzzle);
        }
        (self.attempt, self.text) = (ours, games::current_text(storage, &puzzle));
        session.offer = self.offer(storage, &puzzle);
    }

    /// Catches up with what other tabs have stored.
    pub fn follow(
        &mut self,
        storage: &mut FallbackStorage<impl Store>,
        session: &mut Session,
        time: Time,
    ) {
        let puzzle = *session.puzzle();
        if self.was_cleared(storage) || !has_same_moves(unfinished(session), self.attempt.as_ref())
        {
            return self.save(storage, session, time);
        }
        let text = games::current_text(storage, &puzzle);
        if text != self.text && self.is_claimed(&puzzle) {
            (self.attempt, self.text) = (games::current(storage, &puzzle), text);
            session.catch_up(self.attempt.clone(), time.now);
        }
        session.offer = self.offer(storage, &puzzle);
    }

    fn load(&mut self, storage: &mut FallbackStorage<impl Store>, session: &mut Session, now: u64) {
        let puzzle = *session.puzzle();
        self.times_cleared = account::times_cleared(storage);
        if self.is_claimed(&puzzle) {
            self.attempt = games::current(storage, &puzzle);
            self.text = games::current_text(storage, &puzzle);
        } else {
            (self.attempt, self.text) = (None, None);
            // Undo must not hand over what the last player set aside.
            games::archive(storage, &puzzle, Slot::SetAside);
        }
        session.offer = self.offer(storage, &puzzle);
        session.is_beginner = self.claimed.is_some() || !bests::has_any(storage);
        session.resume(self.attempt.clone(), now);
    }

    /// The solver is about to take the game over, so the player's part is kept as a game of its
    /// own. They will have seen the way on, so it counts as hinted.
    fn keep_own_moves(
        &mut self,
        storage: &mut FallbackStorage<impl Store>,
        session: &Session,
        time: Time,
    ) {
        let own = unfinished(session).filter(|own| !own.assisted && own.length() > 0);
        if let Some(own) = own.filter(|_| !self.was_cleared(storage)) {
            let hinted = Attempt {
                hinted: true,
                ..own.clone()
            };
            games::archive_copy(storage, &hinted, time.date);
        }
    }

    /// Stores the win if it is a best, and has the session say how it compares.
    fn record_win(
        &mut self,
        storage: &mut FallbackStorage<impl Store>,
        session: &mut Session,
        time: Time,
    ) {
        self.save(storage, session, time);
        if !session.is_solved() {
            // The browser had been cleared, so the game was not this player's.
            return;
        }
        let before = record_best(storage, session.attempt(), time.date);
        if !session.attempt().assisted {
            // The Restart before this game was no slip.
            games::archive(storage, session.puzzle(), Slot::SetAside);
            session.offer = None;
        }
        session.compare_win(before);
    }

    /// Moves the stored game out of the way of this player's. True if Undo can bring it back.
    fn make_room(&mut self, storage: &mut FallbackStorage<impl Store>, puzzle: &Puzzle) -> bool {
        if !self.is_claimed(puzzle) {
            games::archive(storage, puzzle, Slot::Current);
            self.claim(*puzzle);
        }
        games::set_aside(storage, puzzle)
    }

    fn offer(&self, storage: &mut FallbackStorage<impl Store>, puzzle: &Puzzle) -> Option<Offer> {
        let mut moves_in = |slot| games::find(storage, puzzle, slot).map(|game| game.moves);
        match self.is_claimed(puzzle) {
            true => moves_in(Slot::SetAside).map(Offer::SetAside),
            false => moves_in(Slot::Current).map(Offer::Unclaimed),
        }
    }

    fn is_claimed(&self, puzzle: &Puzzle) -> bool {
        (self.claimed.as_ref()).is_none_or(|claimed| claimed.contains(puzzle))
    }

    fn was_cleared(&self, storage: &FallbackStorage<impl Store>) -> bool {
        self.times_cleared != account::times_cleared(storage)
    }
}

/// The session's game, if there is anything to save.
fn unfinished(session: &Session) -> Option<&Attempt> {
    Some(session.attempt())
        .filter(|a| !a.game.is_solved() && **a != Attempt::new(*session.puzzle()))
}

/// Clocks and hints aside.
fn has_same_moves(one: Option<&Attempt>, other: Option<&Attempt>) -> bool {
    let [one, other] = [one, other].map(|a| a.filter(|a| a.length() > 0).map(|a| &a.game));
    one == other
}
