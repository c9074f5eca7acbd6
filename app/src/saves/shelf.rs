//! Storage that always seems to work: what the browser refuses is kept in memory.

/// Text by key, as in the browser's local storage.
pub trait Store {
    fn get(&self, key: &str) -> Option<String>;
    fn keys(&self) -> Vec<String>;
    /// Writes `text`, or with None removes the key. False if that was refused.
    fn set(&self, key: &str, text: Option<&str>) -> bool;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trouble {
    CannotSave,
    Damaged,
}

impl Trouble {
    pub fn text(self) -> &'static str {
        match self {
            Self::CannotSave => {
                "This browser’s storage is full or switched off. You can keep playing, but new \
                 games and bests last only until you leave this page."
            }
            Self::Damaged => "A saved game or best was damaged, so it has been left out.",
        }
    }
}

#[derive(Debug)]
pub struct Shelf<S> {
    store: S,
    refused: Vec<(String, Option<String>)>,
    damaged: bool,
}

impl<S: Store> Shelf<S> {
    pub fn new(store: S) -> Self {
        Self {
            store,
            refused: Vec::new(),
            damaged: false,
        }
    }

    pub fn get(&self, key: &str) -> Option<String> {
        match self.refused.iter().find(|(refused, _)| refused == key) {
            Some((_, text)) => text.clone(),
            None => self.store.get(key),
        }
    }

    pub fn keys(&self) -> Vec<String> {
        let mut keys = self.store.keys();
        keys.retain(|key| self.refused.iter().all(|(refused, _)| refused != key));
        let held = self.refused.iter().filter(|(_, text)| text.is_some());
        keys.extend(held.map(|(key, _)| key.clone()));
        keys
    }

    /// The value under `key`. One that `read` rejects is noted and removed.
    pub fn read<T>(&mut self, key: &str, read: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let value = read(&self.get(key)?);
        if value.is_none() {
            self.damaged = true;
            self.set(key, None);
        }
        value
    }

    pub fn set(&mut self, key: &str, text: Option<String>) {
        self.take_refused(key);
        self.refused.push((key.into(), text));
        // Earlier refusals are tried again too, in case there is room by now.
        (self.refused).retain(|(key, text)| !self.store.set(key, text.as_deref()));
    }

    /// Gives up what is held in memory for `key`, so that the store's own value shows again.
    pub fn take_refused(&mut self, key: &str) -> Option<String> {
        let index = self.refused.iter().position(|(other, _)| other == key)?;
        self.refused.swap_remove(index).1
    }

    pub fn trouble(&self) -> Option<Trouble> {
        if self.refused.is_empty() {
            self.damaged.then_some(Trouble::Damaged)
        } else {
            Some(Trouble::CannotSave)
        }
    }
}
