//! Loads and saves one tab's session, without undoing the work of other tabs.

use hanoi::{Puzzle, Solver};

use super::Session;
use crate::storage::games::{self, Slot};
use crate::storage::{Attempt, Best, FallbackStorage, Store, account, bests};

/// The open puzzle's games, as this tab last read or wrote them.
#[derive(Debug, Default)]
pub struct SavedGames {
    current: Option<Attempt>,
    set_aside: Option<Attempt>,
}

impl SavedGames {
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
        self.current = games::get(storage, &puzzle, Slot::Current);
        self.set_aside = games::get(storage, &puzzle, Slot::SetAside);
        let attempt = self.current.clone().unwrap_or(Attempt::new(puzzle));
        Session::resume(attempt, self.set_aside.clone(), solver, now)
    }

    pub fn save(&mut self, storage: &mut FallbackStorage<impl Store>, session: &mut Session) {
        let puzzle = *session.puzzle();
        let worth_saving = |a: &Attempt| !a.game.is_solved() && *a != Attempt::new(puzzle);
        let ours = Some(session.attempt().clone()).filter(worth_saving);
        if ours != self.current {
            if !games::is_current(storage, &puzzle, self.current.as_ref()) {
                // Another tab has played this puzzle since.
                if only_the_clock_differs(ours.as_ref(), self.current.as_ref()) {
                    return;
                }
                let theirs = games::get(storage, &puzzle, Slot::Current);
                if let Some(longer) = theirs.filter(|a| a.length() > session.attempt().length()) {
                    session.offer_set_aside(longer);
                }
            }
            // This goes first, so that a long game is always stored somewhere.
            self.save_set_aside(storage, session);
            games::set(storage, &puzzle, Slot::Current, ours.as_ref());
            games::set_last_puzzle(storage, &puzzle);
            self.current = ours;
        }
        self.save_set_aside(storage, session);
    }

    /// Stores a win if it is a best, and has the session say how it compares. `date` is
    /// milliseconds since 1970.
    pub fn record_win(
        &mut self,
        storage: &mut FallbackStorage<impl Store>,
        session: &mut Session,
        date: u64,
    ) {
        let (puzzle, attempt) = (session.puzzle(), session.attempt());
        // Read again now: another tab may have done better since this one looked.
        let before = bests::get(storage, puzzle).map(|best| best.score());
        if !attempt.assisted && before.is_none_or(|best| attempt.score().beats(best)) {
            let best = Best {
                game: attempt.game.clone(),
                millis: attempt.millis,
                date,
                hinted: attempt.hinted,
                owner: account::profile(storage),
                sent: false,
            };
            bests::set(storage, &best);
        }
        session.compare_win(before);
        self.save(storage, session);
    }

    fn save_set_aside(&mut self, storage: &mut FallbackStorage<impl Store>, session: &Session) {
        if session.set_aside() != self.set_aside.as_ref() {
            games::set(
                storage,
                session.puzzle(),
                Slot::SetAside,
                session.set_aside(),
            );
            self.set_aside = session.set_aside().cloned();
        }
    }
}

fn only_the_clock_differs(one: Option<&Attempt>, other: Option<&Attempt>) -> bool {
    one.zip(other)
        .is_some_and(|(one, other)| one.game == other.game && one.assisted == other.assisted)
}
