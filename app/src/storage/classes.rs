//! What a browser keeps about classes, as a pupil's and as a teacher's.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::fallback::FallbackStorage;
use super::format::{CLASS, to_json};
use super::records::SeatId;
use super::store::Store;
use crate::classes::wire::{GameReport, Membership};
use crate::classes::{ClassCode, Nickname, Plan, Task};

/// A pupil who has played in this browser.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    pub membership: Membership,
    /// The task on the board.
    pub task: usize,
    /// The fewest moves in which each task has been won.
    pub bests: BTreeMap<usize, usize>,
    /// The server no longer knows their token. Their games wait for a new card.
    #[serde(default)]
    pub is_out: bool,
}

impl Seat {
    /// It is at their first task that has no win.
    pub fn new(membership: Membership) -> Self {
        let (task, bests) = (0, BTreeMap::new());
        let mut seat = Self {
            membership: membership.clone(),
            task,
            bests,
            is_out: false,
        };
        seat.learn(membership);
        let mut tasks = 0..seat.membership.plan.tasks.len();
        seat.task = tasks
            .find(|task| !seat.bests.contains_key(task))
            .unwrap_or(0);
        seat
    }

    /// Takes on what the server says of them: new tasks, and wins from their other devices.
    pub fn learn(&mut self, mut membership: Membership) {
        for game in std::mem::take(&mut membership.games) {
            self.add_win(game.task, game.count);
        }
        self.task = self.task.min(membership.plan.tasks.len() - 1);
        (self.membership, self.is_out) = (membership, false);
    }

    pub fn add_win(&mut self, task: usize, moves: usize) {
        let best = self.bests.entry(task).or_insert(moves);
        *best = moves.min(*best);
    }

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

/// A class whose private link this browser remembers.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TaughtClass {
    pub key: String,
    /// It decrypts the names.
    #[serde(default)]
    pub secret: Option<String>,
    /// Whether the teacher has said that this is their own computer. If not, they have yet to be asked.
    #[serde(default)]
    pub is_own: bool,
    /// When it was first opened, in milliseconds since 1970.
    pub date: u64,
    /// What the teacher has named it.
    pub title: String,
    /// Kept until the teacher names it, so that its name can be worded in any language.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub plan: Option<Plan>,
    /// Real names, by pupil, that have yet to be encrypted and uploaded.
    pub names: BTreeMap<u32, String>,
}

impl TaughtClass {
    pub fn name(&self) -> String {
        (self.plan.as_ref()).map_or_else(|| self.title.clone(), Plan::title)
    }
}

pub fn seat(storage: &mut FallbackStorage<impl Store>, id: SeatId) -> Option<Seat> {
    let is_sound = |seat: &Seat| seat.task < seat.membership.plan.tasks.len();
    let mut seat = storage.read(&seat_key(id), |text| parse(text).filter(is_sound))?;
    Nickname::renew(&mut seat.membership.nickname);
    Some(seat)
}

/// Those of every class, in order.
pub fn seats(storage: &mut FallbackStorage<impl Store>) -> Vec<(SeatId, Seat)> {
    let keys = keys_under(storage, "pupil.");
    let read = |key: &String| {
        let name = key.rsplit('.').next()?;
        let (code, number) = name.split_once('-').unwrap_or((name, "0"));
        let id = SeatId {
            code: code.parse().ok()?,
            number: number.parse().ok()?,
        };
        Some((id, seat(storage, id)?))
    };
    let mut all: Vec<_> = keys.iter().filter_map(read).collect();
    all.sort_by_key(|(id, _)| (id.code.to_string(), id.number));
    all
}

/// Stores a pupil who has just joined or used their card, in their old seat if they have one.
pub fn take_seat(
    storage: &mut FallbackStorage<impl Store>,
    code: ClassCode,
    membership: Membership,
) -> (SeatId, Seat) {
    let mut others = seats(storage);
    others.retain(|(id, _)| id.code == code);
    let number = others.last().map_or(0, |(id, _)| id.number + 1);
    let old = others
        .into_iter()
        .find(|(_, seat)| seat.membership.nickname == membership.nickname);
    let (id, seat) = match old {
        Some((id, mut seat)) => {
            // Their waiting wins must not go with a token that has been signed out.
            for win in unsent_wins(storage)
                .into_iter()
                .filter(|win| win.token == seat.membership.token)
            {
                remove_unsent(storage, &win);
                add_unsent(
                    storage,
                    &UnsentWin {
                        token: membership.token.clone(),
                        ..win
                    },
                );
            }
            seat.learn(membership);
            (id, seat)
        }
        None => (SeatId { code, number }, Seat::new(membership)),
    };
    set_seat(storage, id, &seat);
    (id, seat)
}

/// The seated pupil's token. Every save asks for it, so the seat's tasks are not parsed.
pub(super) fn token(storage: &FallbackStorage<impl Store>, id: SeatId) -> Option<String> {
    #[derive(Deserialize)]
    struct Token {
        token: String,
    }
    #[derive(Deserialize)]
    struct Seated {
        membership: Token,
    }
    Some(
        parse::<Seated>(&storage.get(&seat_key(id))?)?
            .membership
            .token,
    )
}

pub fn set_seat(storage: &mut FallbackStorage<impl Store>, id: SeatId, seat: &Seat) {
    storage.set(&seat_key(id), Some(to_json(seat)));
}

/// Removes every record of every class.
pub fn clear(storage: &mut FallbackStorage<impl Store>) {
    for key in keys_under(storage, "") {
        storage.set(&key, None);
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
    let rank = |win: &UnsentWin| (win.game.moves.len(), win.game.hinted, win.game.millis);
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

/// The key in `sessionStorage` for what one tab keeps about a class.
pub fn tab_key(what: &str, code: ClassCode) -> String {
    format!("{CLASS}{what}.{code}")
}

fn seat_key(id: SeatId) -> String {
    format!("{CLASS}pupil.{id}")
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
