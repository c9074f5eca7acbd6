//! The player's switches.

use super::fallback::FallbackStorage;
use super::format::{CLOCK, COACH, SOUND};
use super::store::Store;

pub fn is_clock_hidden(storage: &FallbackStorage<impl Store>) -> bool {
    storage.get(CLOCK).is_some_and(|text| text == "hidden")
}

pub fn set_clock_hidden(storage: &mut FallbackStorage<impl Store>, hidden: bool) {
    storage.set(CLOCK, hidden.then(|| "hidden".into()));
}

pub fn is_coached(storage: &FallbackStorage<impl Store>) -> bool {
    storage.get(COACH).is_some_and(|text| text == "on")
}

pub fn set_coached(storage: &mut FallbackStorage<impl Store>, coached: bool) {
    storage.set(COACH, coached.then(|| "on".into()));
}

pub fn is_muted(storage: &FallbackStorage<impl Store>) -> bool {
    storage.get(SOUND).is_some_and(|text| text == "off")
}

pub fn set_muted(storage: &mut FallbackStorage<impl Store>, muted: bool) {
    storage.set(SOUND, muted.then(|| "off".into()));
}
