//! Storage that goes on working when the browser's is full or blocked, by falling back to memory.

use super::format::{self, CLEARED};
use super::store::{LocalStorage, Store};
use crate::text::t;

pub type BrowserStorage = FallbackStorage<LocalStorage>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StorageError {
    CannotSave,
    Damaged,
}

impl StorageError {
    pub fn text(self) -> &'static str {
        match self {
            Self::CannotSave => t!(storage_cannot_save),
            Self::Damaged => t!(storage_damaged),
        }
    }
}

#[derive(Debug, Default)]
pub struct FallbackStorage<S> {
    store: S,
    /// Writes that have failed so far, oldest first. None is a removal.
    pending: Vec<(String, Option<String>)>,
    /// The value of [`CLEARED`] that the pending writes and the damage belong to.
    cleared: Option<String>,
    found_damage: bool,
}

impl BrowserStorage {
    /// One that never touches the browser's.
    pub fn in_memory() -> Self {
        Self::new(LocalStorage { is_off: true })
    }
}

impl<S: Store> FallbackStorage<S> {
    pub fn new(store: S) -> Self {
        Self {
            store,
            pending: Vec::new(),
            cleared: None,
            found_damage: false,
        }
    }

    pub fn error(&self) -> Option<StorageError> {
        match self.pending.is_empty() {
            true => self.found_damage.then_some(StorageError::Damaged),
            false => Some(StorageError::CannotSave),
        }
    }

    /// Stops reporting a damaged record, as when the player chooses another puzzle.
    pub fn forget_damage(&mut self) {
        self.found_damage = false;
    }

    /// Tries the failed writes again, since another tab may have made room.
    pub fn retry(&mut self) {
        self.drop_if_cleared();
        for (key, text) in std::mem::take(&mut self.pending) {
            // A record must not be replaced until its copy has been stored.
            let awaits_copy = (self.pending.iter()).any(|(copy, _)| format::is_copy_of(copy, &key));
            if awaits_copy || !self.store.set(&key, text.as_deref()) {
                self.pending.push((key, text));
            }
        }
    }

    pub(super) fn get(&self, key: &str) -> Option<String> {
        match self.pending.iter().find(|(other, _)| other == key) {
            Some((_, text)) => text.clone(),
            None => self.store.get(key),
        }
    }

    pub(super) fn keys(&self) -> Vec<String> {
        let mut keys = self.store.keys();
        keys.retain(|key| self.pending.iter().all(|(other, _)| other != key));
        let in_memory = self.pending.iter().filter(|(_, text)| text.is_some());
        keys.extend(in_memory.map(|(key, _)| key.clone()));
        keys
    }

    /// The record under `key`. One that `parse` rejects is moved to a key of its own, since the
    /// fault may be this release's, and a later one may read it.
    pub(super) fn read<T>(
        &mut self,
        key: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Option<T> {
        let text = self.get(key)?;
        let record = parse(&text);
        if record.is_none() {
            let mut copies = (1..).map(|number| format::unreadable_key(number, key));
            let copy = copies.find(|copy| self.get(copy).is_none_or(|other| other == text))?;
            self.set(&copy, Some(text));
            self.set(key, None);
            self.found_damage = true;
        }
        record
    }

    /// Writes `text`, or with None removes the key. Earlier failed writes are tried again too.
    pub(super) fn set(&mut self, key: &str, text: Option<String>) {
        self.drop_if_cleared();
        self.take_pending(key);
        self.pending.push((key.into(), text));
        self.retry();
    }

    /// What is held in memory goes when the browser is cleared, as it may be another player's.
    fn drop_if_cleared(&mut self) {
        let cleared = self.store.get(CLEARED);
        if cleared != self.cleared {
            self.pending.retain(|(key, _)| !format::is_personal(key));
            (self.cleared, self.found_damage) = (cleared, false);
        }
    }

    /// Gives up the failed write of `key`, so that the store's own value shows again.
    pub(super) fn take_pending(&mut self, key: &str) -> Option<String> {
        let index = self.pending.iter().position(|(other, _)| other == key)?;
        self.pending.remove(index).1
    }
}
