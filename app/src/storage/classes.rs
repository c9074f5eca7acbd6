//! What a browser keeps about classes, as a pupil's and as a teacher's.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::fallback::FallbackStorage;
use super::format::{CLASS, to_json};
use super::store::Store;
use crate::classes::wire::{GameReport, Membership, Plan};
use crate::classes::{ClassCode, Task};

/// The pupil who is using this browser for one class.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    pub membership: Membership,
    /// The task on the board.
    pub task: usize,
    /// The fewest moves in which each task has been won.
    pub bests: BTreeMap<usize, usize>,
}

impl Seat {
    pub fn current_task(&self) -> &Task {
        &self.membership.plan.tasks[self.task]
    }
}

/// A win that the server has not acknowledged. It has its own token, so it outlasts its seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct UnsentWin {
    pub code: String,
    pub token: String,
    pub game: GameReport,
}

/// A class that was opened here with its key.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TaughtClass {
    pub key: String,
    /// When it was first opened, in milliseconds since 1970.
    pub date: u64,
    /// What the teacher has named it.
    pub title: String,
    /// Kept until the teacher names it, so that its name can be worded in any language.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub plan: Option<Plan>,
    /// Real names, by pupil. They never leave this browser.
    pub names: BTreeMap<u32, String>,
}

impl TaughtClass {
    pub fn name(&self) -> String {
        (self.plan.as_ref()).map_or_else(|| self.title.clone(), Plan::title)
    }

    pub fn rename(&mut self, title: String) {
        (self.title, self.plan) = (title, None);
    }
}

pub fn seat(storage: &mut FallbackStorage<impl Store>, code: ClassCode) -> Option<Seat> {
    let is_sound = |seat: &Seat| seat.task < seat.membership.plan.tasks.len();
    storage.read(&seat_key(code), |text| parse(text).filter(is_sound))
}

/// The seated pupil's token. Every save asks for it, so the seat's tasks are not parsed.
pub(super) fn token(storage: &FallbackStorage<impl Store>, code: ClassCode) -> Option<String> {
    #[derive(Deserialize)]
    struct Token {
        token: String,
    }
    #[derive(Deserialize)]
    struct Seated {
        membership: Token,
    }
    Some(
        parse::<Seated>(&storage.get(&seat_key(code))?)?
            .membership
            .token,
    )
}

pub fn set_seat(storage: &mut FallbackStorage<impl Store>, code: ClassCode, seat: &Seat) {
    storage.set(&seat_key(code), Some(to_json(seat)));
}

/// Removes the seat and its games.
pub fn clear_seat(storage: &mut FallbackStorage<impl Store>, code: ClassCode) {
    storage.set(&seat_key(code), None);
    for slot in ["game", "aside"] {
        for key in keys_under(storage, &format!("{slot}.{code}.")) {
            storage.set(&key, None);
        }
    }
}

/// Those of every class, and of every pupil who has used this browser.
pub fn unsent_wins(storage: &mut FallbackStorage<impl Store>) -> Vec<UnsentWin> {
    let keys = keys_under(storage, "unsent.");
    keys.iter()
        .filter_map(|key| storage.read(key, parse))
        .collect()
}

/// Keeps `win`, unless one as good is already waiting.
pub fn add_unsent(storage: &mut FallbackStorage<impl Store>, win: &UnsentWin) {
    // Every move is written in the same number of letters.
    let rank = |win: &UnsentWin| (win.game.moves.len(), win.game.millis);
    let key = unsent_key(win);
    if storage
        .read(&key, parse)
        .is_none_or(|waiting| rank(win) < rank(&waiting))
    {
        storage.set(&key, Some(to_json(win)));
    }
}

/// Removes a win that has been sent, unless a better one has since replaced it.
pub fn remove_unsent(storage: &mut FallbackStorage<impl Store>, win: &UnsentWin) {
    let key = unsent_key(win);
    if storage.read::<UnsentWin>(&key, parse).as_ref() == Some(win) {
        storage.set(&key, None);
    }
}

pub fn taught(storage: &mut FallbackStorage<impl Store>, code: ClassCode) -> Option<TaughtClass> {
    storage.read(&taught_key(code), parse)
}

/// With None, the browser forgets the class.
pub fn set_taught(
    storage: &mut FallbackStorage<impl Store>,
    code: ClassCode,
    class: Option<&TaughtClass>,
) {
    storage.set(&taught_key(code), class.map(to_json));
}

/// The newest first.
pub fn all_taught(storage: &mut FallbackStorage<impl Store>) -> Vec<(ClassCode, TaughtClass)> {
    let keys = keys_under(storage, "teacher.");
    let codes = keys
        .iter()
        .filter_map(|key| key.rsplit('.').next()?.parse().ok());
    let mut all: Vec<_> = codes
        .filter_map(|code| Some((code, taught(storage, code)?)))
        .collect();
    all.sort_by_key(|(_, class)| std::cmp::Reverse(class.date));
    all
}

fn seat_key(code: ClassCode) -> String {
    format!("{CLASS}pupil.{code}")
}

fn unsent_key(UnsentWin { code, token, game }: &UnsentWin) -> String {
    format!("{CLASS}unsent.{code}.{token}.{}", game.task)
}

fn taught_key(code: ClassCode) -> String {
    format!("{CLASS}teacher.{code}")
}

fn keys_under(storage: &FallbackStorage<impl Store>, start: &str) -> Vec<String> {
    let (mut keys, start) = (storage.keys(), format!("{CLASS}{start}"));
    keys.retain(|key| key.starts_with(&start));
    keys
}

fn parse<T: DeserializeOwned>(text: &str) -> Option<T> {
    serde_json::from_str(text).ok()
}
