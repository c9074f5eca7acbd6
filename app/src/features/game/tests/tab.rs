//! A browser's storage, and the game as a tab runs it.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use hanoi::Puzzle;

use super::solver;
use crate::components::board::input::{Command, Intent};
use crate::features::game::{SavedGames, Session, Time};
use crate::storage::{FallbackStorage, Shelf, Store, bests, games};
use crate::testing::tower;

#[derive(Default)]
pub struct Memory {
    texts: RefCell<BTreeMap<String, String>>,
    pub full: Cell<bool>,
    /// Counts the readings of the date, so that each is later than the last.
    pub date: Cell<u64>,
}

impl Store for &Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(key).cloned()
    }

    fn keys(&self) -> Vec<String> {
        self.texts.borrow().keys().cloned().collect()
    }

    fn set(&self, key: &str, text: Option<&str>) -> bool {
        match text {
            Some(_) if self.full.get() => return false,
            Some(text) => self.texts.borrow_mut().insert(key.into(), text.into()),
            None => self.texts.borrow_mut().remove(key),
        };
        true
    }
}

pub struct Tab<'a> {
    memory: &'a Memory,
    pub storage: FallbackStorage<&'a Memory>,
    pub saved: SavedGames,
    pub session: Session,
    now: u64,
}

impl<'a> Tab<'a> {
    pub fn open(memory: &'a Memory) -> Self {
        Self::at(memory, three(), false)
    }

    pub fn at(memory: &'a Memory, puzzle: Puzzle, is_shared: bool) -> Self {
        Self::on(Shelf::Home, memory, puzzle, is_shared)
    }

    pub fn on(shelf: Shelf, memory: &'a Memory, puzzle: Puzzle, is_shared: bool) -> Self {
        let (mut storage, mut saved) = (FallbackStorage::new(memory), SavedGames::new(is_shared));
        let session = saved.open(&mut storage, shelf, puzzle, solver(&puzzle), 0);
        Self {
            memory,
            storage,
            saved,
            session,
            now: 0,
        }
    }

    pub fn switch_to(&mut self, puzzle: Puzzle) {
        self.save();
        self.session = (self.saved).open(
            &mut self.storage,
            Shelf::Home,
            puzzle,
            solver(&puzzle),
            self.now,
        );
    }

    pub fn save(&mut self) {
        let time = self.time();
        self.saved.save(&mut self.storage, &mut self.session, time);
    }

    /// What a storage event does.
    pub fn catch_up(&mut self) {
        let time = self.time();
        self.storage.retry();
        self.saved
            .catch_up(&mut self.storage, &mut self.session, time);
    }

    /// The save that follows a command has yet to come.
    pub fn send(&mut self, command: Command) {
        let time = self.time();
        (self.saved).act(&mut self.storage, &mut self.session, command, time);
    }

    pub fn act(&mut self, command: Command) {
        self.send(command);
        self.save();
    }

    pub fn play(&mut self, taps: &str, now: u64) {
        self.now = now;
        for letter in taps.chars() {
            self.send(Command::Hand(Intent::Tap(tower(letter))));
        }
        self.save();
    }

    pub fn moves(&self) -> usize {
        self.session.attempt().score().moves
    }

    pub fn best(&mut self) -> Option<usize> {
        bests::get(&mut self.storage, &three()).map(|best| best.score().moves)
    }

    /// The moves of each recent game.
    pub fn recent(&mut self) -> Vec<usize> {
        let games = games::recent(&mut self.storage);
        games.iter().map(|game| game.moves).collect()
    }

    fn time(&self) -> Time {
        Time {
            now: self.now,
            date: self.memory.date.replace(self.memory.date.get() + 1),
        }
    }
}

pub fn three() -> Puzzle {
    Puzzle::standard(3).unwrap()
}
