//! Loads and saves one tab's session, without undoing the work of other tabs.

use hanoi::{Puzzle, Score};

use super::Best;
use super::format::{self, CLOCK, COACH, LAST_PUZZLE};
use super::shelf::{Shelf, Store, Trouble};
use crate::play::{Attempt, Session, unplayable};

#[derive(Debug)]
pub struct Keeper<S> {
    pub(super) shelf: Shelf<S>,
    opened: Option<Puzzle>,
    /// The game, and the one set aside, as this tab last read or wrote them.
    seen: Option<Attempt>,
    seen_aside: Option<Attempt>,
    best: Option<Score>,
}

impl<S: Store> Keeper<S> {
    pub fn new(store: S) -> Self {
        Self {
            shelf: Shelf::new(store),
            opened: None,
            seen: None,
            seen_aside: None,
            best: None,
        }
    }

    pub fn last_puzzle(&self) -> Option<Puzzle> {
        Puzzle::from_key(&self.shelf.get(LAST_PUZZLE)?).filter(|p| unplayable(p).is_none())
    }

    /// The puzzle last played, if `rest` is just what is left of its game. So a player who comes
    /// back from the solver carries on, with their moves and time.
    pub fn left_at(&self, rest: &Puzzle) -> Option<Puzzle> {
        let last = self.last_puzzle()?;
        let game = format::read_game(&last, &self.shelf.get(&format::game_key(&last))?)?.game;
        let left = last.with_start(*game.position());
        (left == Ok(*rest)).then_some(last)
    }

    /// The saved session of `puzzle`, or a new one.
    pub fn open(&mut self, puzzle: Puzzle, now: u64) -> Session {
        // A friend's odd puzzle does not take over the home page until it is played.
        if puzzle.is_usual() {
            self.shelf.set(LAST_PUZZLE, Some(puzzle.key()));
        }
        self.opened = Some(puzzle);
        self.refresh();
        self.seen = self.stored(&format::game_key(&puzzle), &puzzle);
        self.seen_aside = self.stored(&format::aside_key(&puzzle), &puzzle);
        let attempt = self.seen.clone().unwrap_or(Attempt::new(puzzle));
        Session::resume(attempt, self.seen_aside.clone(), now)
    }

    pub fn save(&mut self, session: &mut Session) {
        let puzzle = *session.puzzle();
        let worth_saving = |a: &Attempt| !a.game.is_solved() && *a != Attempt::new(puzzle);
        let ours = Some(session.attempt().clone()).filter(worth_saving);
        if ours != self.seen {
            let key = format::game_key(&puzzle);
            if self.shelf.get(&key) != self.seen.as_ref().map(format::write_game) {
                // Another tab has played this puzzle since.
                if only_the_clock_differs(ours.as_ref(), self.seen.as_ref()) {
                    return;
                }
                let theirs = self.stored(&key, &puzzle);
                if let Some(longer) = theirs.filter(|a| a.length() > session.attempt().length()) {
                    session.keep(longer);
                }
            }
            self.save_aside(session);
            self.shelf.set(&key, ours.as_ref().map(format::write_game));
            self.shelf.set(LAST_PUZZLE, Some(puzzle.key()));
            self.seen = ours;
        }
        self.save_aside(session);
    }

    /// Files a win, and has the session say how it compares. `date` is milliseconds since 1970.
    pub fn record_win(&mut self, session: &mut Session, date: u64) {
        let (puzzle, attempt) = (session.puzzle(), session.attempt());
        // Read again now: another tab may have done better since this one looked.
        let before = self.stored_best(puzzle).map(|best| best.score());
        if !attempt.assisted && before.is_none_or(|best| attempt.score().beats(best)) {
            self.file(&Best {
                game: attempt.game.clone(),
                millis: attempt.millis,
                date,
                hinted: attempt.hinted,
                owner: self.profile(),
                sent: false,
            });
        }
        self.refresh();
        session.compare_win(before);
        self.save(session);
    }

    /// Another tab replaced `old` under `key`. Storage has no lock, so two wins can cross; if a
    /// better best was overwritten, this puts it back.
    pub fn notice_change(&mut self, key: &str, old: Option<String>) {
        if let Some(puzzle) = format::puzzle_of_best(key) {
            for text in [old, self.shelf.take_refused(key)].into_iter().flatten() {
                if let Some(lost) = format::read_best(&puzzle, &text)
                    && let Some(stored) = self.stored_best(&puzzle)
                    && lost.owner == stored.owner
                    && lost.score().beats(stored.score())
                {
                    self.file(&lost);
                }
            }
            self.refresh();
        }
    }

    /// Reads the [`best`](Self::best) again.
    pub fn refresh(&mut self) {
        let stored = self.opened.and_then(|puzzle| self.stored_best(&puzzle));
        self.best = stored.map(|best| best.score());
    }

    /// The best for the puzzle last opened.
    pub fn best(&self) -> Option<Score> {
        self.best
    }

    pub fn is_clock_hidden(&self) -> bool {
        self.shelf.get(CLOCK).is_some_and(|text| text == "hidden")
    }

    pub fn set_clock_hidden(&mut self, hidden: bool) {
        self.shelf.set(CLOCK, hidden.then(|| "hidden".into()));
    }

    pub fn is_coached(&self) -> bool {
        self.shelf.get(COACH).is_some_and(|text| text == "on")
    }

    pub fn set_coached(&mut self, coached: bool) {
        self.shelf.set(COACH, coached.then(|| "on".into()));
    }

    pub fn trouble(&self) -> Option<Trouble> {
        self.shelf.trouble()
    }

    /// Comes before the game's own write, so that a long game is always stored somewhere.
    fn save_aside(&mut self, session: &Session) {
        if session.set_aside() != self.seen_aside.as_ref() {
            let text = session.set_aside().map(format::write_game);
            self.shelf.set(&format::aside_key(session.puzzle()), text);
            self.seen_aside = session.set_aside().cloned();
        }
    }

    fn stored(&mut self, key: &str, puzzle: &Puzzle) -> Option<Attempt> {
        self.shelf.read(key, |text| format::read_game(puzzle, text))
    }
}

fn only_the_clock_differs(one: Option<&Attempt>, other: Option<&Attempt>) -> bool {
    one.zip(other)
        .is_some_and(|(one, other)| one.game == other.game && one.assisted == other.assisted)
}
