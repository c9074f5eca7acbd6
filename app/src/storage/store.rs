//! Text by key. Tests put a map in the browser's place.

use crate::browser::local_storage;

pub trait Store {
    fn get(&self, key: &str) -> Option<String>;
    fn keys(&self) -> Vec<String>;
    /// Writes `text`, or with None removes the key. False if that failed.
    fn set(&self, key: &str, text: Option<&str>) -> bool;
}

#[derive(Default)]
pub struct LocalStorage {
    /// Reads find nothing and writes fail, so a `FallbackStorage` keeps everything in memory.
    pub(super) is_off: bool,
}

impl Store for LocalStorage {
    fn get(&self, key: &str) -> Option<String> {
        (!self.is_off).then(|| local_storage::get(key))?
    }

    fn keys(&self) -> Vec<String> {
        match self.is_off {
            true => Vec::new(),
            false => local_storage::keys(),
        }
    }

    fn set(&self, key: &str, text: Option<&str>) -> bool {
        !self.is_off && local_storage::set(key, text)
    }
}
