//! The bests in this browser, whose they are, and which of them a server has.

use hanoi::{Game, Puzzle, Score};

use super::format::{self, LEAVING, NEW_CODE, PROFILE};
use super::{Keeper, Store};

#[derive(Clone, Debug, PartialEq)]
pub struct Best {
    /// It is solved.
    pub game: Game,
    pub millis: u64,
    /// Milliseconds since 1970.
    pub date: u64,
    pub hinted: bool,
    /// The profile that won it. None is whoever uses this browser.
    pub owner: Option<String>,
    /// Whether the server has it.
    pub sent: bool,
}

impl Best {
    pub fn score(&self) -> Score {
        Score {
            moves: self.game.moves().len(),
            millis: self.millis,
        }
    }
}

impl<S: Store> Keeper<S> {
    /// In no order.
    pub fn bests(&mut self) -> Vec<Best> {
        let keys = self.shelf.keys();
        let puzzles = keys.iter().filter_map(|key| format::puzzle_of_best(key));
        puzzles
            .filter_map(|puzzle| self.stored_best(&puzzle))
            .collect()
    }

    /// The profile that this browser is signed in to.
    pub fn profile(&self) -> Option<String> {
        self.shelf.get(PROFILE)
    }

    /// Signs in. Bests with no owner join the profile, and another profile's are cleared.
    pub fn enter(&mut self, profile: &str) {
        if self.profile().is_some_and(|other| other != profile) {
            self.clear();
        }
        self.set_leaving(false);
        self.shelf.set(PROFILE, Some(profile.into()));
        for best in self.bests() {
            match best.owner.as_deref() {
                None => self.file(&Best {
                    owner: Some(profile.into()),
                    sent: false,
                    ..best
                }),
                Some(owner) if owner == profile => {}
                Some(_) => self.shelf.set(&format::best_key(best.game.puzzle()), None),
            }
        }
        self.refresh();
    }

    /// Signs in, and takes each of the server's bests that is no worse. The rest wait to be sent.
    pub fn merge(&mut self, profile: &str, theirs: Vec<Best>) {
        self.enter(profile);
        for ours in self.bests() {
            let matches = |their: &Best| {
                their.game.puzzle() == ours.game.puzzle() && !ours.score().beats(their.score())
            };
            if ours.sent && !theirs.iter().any(matches) {
                self.file(&Best {
                    sent: false,
                    ..ours
                });
            }
        }
        theirs
            .into_iter()
            .for_each(|best| self.confirm(profile, best));
    }

    /// The server holds `theirs` for `profile`, which may have signed out since it was asked.
    pub fn confirm(&mut self, profile: &str, theirs: Best) {
        let owner = self.profile().filter(|current| current == profile);
        let ours = self.stored_best(theirs.game.puzzle());
        if owner.is_some() && ours.is_none_or(|ours| !ours.score().beats(theirs.score())) {
            self.file(&Best {
                owner,
                sent: true,
                ..theirs
            });
            self.refresh();
        }
    }

    /// Signs out and clears everything. The server is told as soon as it can be.
    pub fn leave(&mut self) {
        self.clear();
        self.shelf.set(PROFILE, None);
        self.set_leaving(true);
    }

    /// Gives up a profile that the server no longer knows, and keeps its bests here.
    pub fn disown(&mut self) {
        for best in self.bests() {
            self.file(&Best {
                owner: None,
                sent: false,
                ..best
            });
        }
        self.shelf.set(PROFILE, None);
    }

    /// Removes every best and every saved game.
    pub fn clear(&mut self) {
        for key in self
            .shelf
            .keys()
            .iter()
            .filter(|key| format::is_personal(key))
        {
            self.shelf.set(key, None);
        }
        self.refresh();
    }

    /// Whether the cookie of someone who signed out may still be here.
    pub fn is_leaving(&self) -> bool {
        self.shelf.get(LEAVING).is_some()
    }

    pub fn set_leaving(&mut self, leaving: bool) {
        self.shelf.set(LEAVING, leaving.then(|| "yes".into()));
    }

    pub fn announce_new_code(&mut self) {
        self.shelf.set(NEW_CODE, Some(String::new()));
        self.shelf.set(NEW_CODE, None);
    }

    pub(super) fn file(&mut self, best: &Best) {
        let key = format::best_key(best.game.puzzle());
        self.shelf.set(&key, Some(format::write_best(best)));
    }

    pub(super) fn stored_best(&mut self, puzzle: &Puzzle) -> Option<Best> {
        let key = format::best_key(puzzle);
        self.shelf
            .read(&key, |text| format::read_best(puzzle, text))
    }
}
