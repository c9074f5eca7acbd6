//! Text by key. Tests put a map in the browser's place.

use crate::browser::local_storage;

pub trait Store {
    fn get(&self, key: &str) -> Option<String>;
    fn keys(&self) -> Vec<String>;
    /// Writes `text`, or with None removes the key. False if that failed.
    fn set(&self, key: &str, text: Option<&str>) -> bool;
}

#[derive(Default)]
pub struct LocalStorage;

impl Store for LocalStorage {
    fn get(&self, key: &str) -> Option<String> {
        local_storage::get(key)
    }

    fn keys(&self) -> Vec<String> {
        local_storage::keys()
    }

    fn set(&self, key: &str, text: Option<&str>) -> bool {
        local_storage::set(key, text)
    }
}
