use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use hanoi::{Puzzle, Score};

use super::{SEVEN_MOVES, dawdle, solver, tap};
use crate::components::board::input::Command;
use crate::features::game::{SavedGames, Session};
use crate::storage::{Best, FallbackStorage, StorageError, Store, account, bests, preferences};

const GAME: &str = "hanoi.v1.game.classic-3-AAA-CCC";
const BEST: &str = "hanoi.v1.best.classic-3-AAA-CCC";

#[derive(Default)]
struct Memory {
    texts: RefCell<HashMap<String, String>>,
    full: Cell<bool>,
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

struct Tab<'a> {
    storage: FallbackStorage<&'a Memory>,
    saved: SavedGames,
    session: Session,
}

impl<'a> Tab<'a> {
    fn open(memory: &'a Memory) -> Self {
        let (mut storage, mut saved) = (FallbackStorage::new(memory), SavedGames::default());
        let session = saved.open(&mut storage, three(), solver(&three()), 0);
        Self {
            storage,
            saved,
            session,
        }
    }

    fn save(&mut self) {
        self.saved.save(&mut self.storage, &mut self.session);
    }

    fn play(&mut self, taps: &str, now: u64) {
        tap(&mut self.session, taps, now);
        if self.session.is_solved() {
            self.saved
                .record_win(&mut self.storage, &mut self.session, 1_700_000_000_000);
        }
        self.save();
    }

    fn act(&mut self, command: Command) {
        self.session.act(command, 0);
        self.save();
    }

    fn moves(&self) -> usize {
        self.session.attempt().score().moves
    }

    fn best(&mut self) -> Option<usize> {
        bests::get(&mut self.storage, &three()).map(|best| best.score().moves)
    }
}

fn three() -> Puzzle {
    Puzzle::standard(3).unwrap()
}

#[test]
fn the_documented_records_are_what_is_written_and_read() {
    let memory = &Memory::default();
    let mut tab = Tab::open(memory);
    tab.play("A", 0);
    tab.play(&SEVEN_MOVES[1..], 5_300);
    tab.act(Command::Restart);
    tab.act(Command::Hint);
    tab.play("ACABCB", 0);
    tab.act(Command::Undo);

    let game = r#"{"moves":"CB","undone":"R","millis":0,"hinted":true,"assisted":false}"#;
    let best = r#"{"moves":"CBRCIKC","millis":5300,"date":1700000000000,"hinted":false,"owner":null,"sent":false}"#;
    assert_eq!(memory.get(GAME).unwrap(), game);
    assert_eq!(memory.get(BEST).unwrap(), best);

    let mut later = Tab::open(memory);
    assert_eq!(later.session.attempt(), tab.session.attempt());
    let (moves, millis) = (7, 5_300);
    let best = bests::get(&mut later.storage, &three());
    assert_eq!(best.map(|best| best.score()), Some(Score { moves, millis }));
}

#[test]
fn an_assisted_game_sets_no_best_even_after_undo_and_reload() {
    let memory = &Memory::default();
    let mut tab = Tab::open(memory);
    tab.act(Command::Step);
    tab.act(Command::Undo);
    Tab::open(memory).play(SEVEN_MOVES, 0);
    assert_eq!((memory.get(BEST), memory.get(GAME)), (None, None));
}

#[test]
fn unreadable_records_are_reported_and_moved_but_not_lost() {
    let record = |moves: &str| {
        format!(
            r#"{{"moves":"{moves}","undone":"","millis":1,"date":1,"hinted":false,"assisted":false,"sent":false}}"#
        )
    };
    let texts = [
        "",
        "{",
        "null",
        "[]",
        &record("CC"),
        &record("é"),
        &record("_"),
    ];
    let cases = texts.iter().flat_map(|&text| [(GAME, text), (BEST, text)]);
    for (key, text) in cases.chain([(BEST, record("C").as_str())]) {
        let memory = &Memory::default();
        memory.set(key, Some(text));
        let mut tab = Tab::open(memory);
        let found = (tab.moves(), tab.best(), tab.storage.error());
        assert_eq!(
            found,
            (0, None, Some(StorageError::Damaged)),
            "{key} {text}"
        );
        tab.play(SEVEN_MOVES, 0);
        assert_eq!(Tab::open(memory).best(), Some(7));
        assert_eq!(unreadable(memory, 1, key).as_deref(), Some(text));
    }
}

fn unreadable(memory: &Memory, number: u32, key: &str) -> Option<String> {
    memory.get(&format!("hanoi.v1.unreadable.{number}.{key}"))
}

#[test]
fn one_unreadable_record_never_replaces_another() {
    let memory = &Memory::default();
    for text in ["first", "second", "first"] {
        memory.set(GAME, Some(text));
        Tab::open(memory);
    }
    let copies = [1, 2, 3].map(|number| unreadable(memory, number, GAME));
    assert_eq!(copies, [Some("first".into()), Some("second".into()), None]);
}

#[test]
fn an_unreadable_record_stays_put_until_there_is_room_for_its_copy() {
    let memory = &Memory::default();
    memory.set(GAME, Some("unreadable"));
    memory.full.set(true);
    let mut tab = Tab::open(memory);
    tab.play(SEVEN_MOVES, 0);
    assert_eq!(memory.get(GAME).unwrap(), "unreadable");

    memory.full.set(false);
    tab.act(Command::Restart);
    tab.play("AC", 0);
    assert_eq!(unreadable(memory, 1, GAME).unwrap(), "unreadable");
    assert_eq!(Tab::open(memory).moves(), 1);
}

#[test]
fn full_storage_keeps_things_in_memory_and_says_so() {
    let memory = &Memory::default();
    let mut tab = Tab::open(memory);
    memory.full.set(true);
    tab.play("AC", 0);
    assert_eq!(tab.storage.error(), Some(StorageError::CannotSave));
    let reopened = tab
        .saved
        .open(&mut tab.storage, three(), solver(&three()), 0);
    assert_eq!(reopened.attempt().score().moves, 1);

    memory.full.set(false);
    tab.play("AB", 0);
    assert_eq!((tab.storage.error(), Tab::open(memory).moves()), (None, 2));
}

#[test]
fn a_worse_win_in_another_tab_leaves_the_best_alone() {
    let memory = &Memory::default();
    let (mut one, mut other) = (Tab::open(memory), Tab::open(memory));
    one.play(SEVEN_MOVES, 0);
    other.play(&(dawdle(1) + SEVEN_MOVES), 0);
    assert_eq!((other.best(), Tab::open(memory).best()), (Some(7), Some(7)));
}

#[test]
fn a_best_overwritten_by_a_crossing_write_is_put_back() {
    let (memory, elsewhere) = (&Memory::default(), &Memory::default());
    let mut tab = Tab::open(memory);
    tab.play(SEVEN_MOVES, 0);
    Tab::open(elsewhere).play(&(dawdle(1) + SEVEN_MOVES), 0);
    let better = memory.get(BEST);
    memory.set(BEST, elsewhere.get(BEST).as_deref());
    bests::reconcile(&mut tab.storage, BEST, better.clone());
    assert_eq!(memory.get(BEST), better);

    memory.set(BEST, None);
    bests::reconcile(&mut tab.storage, BEST, better);
    assert_eq!((tab.best(), memory.get(BEST)), (None, None));
}

#[test]
fn a_forgotten_tab_does_not_cost_the_game_played_in_another() {
    let memory = &Memory::default();
    let mut forgotten = Tab::open(memory);
    forgotten.play("ACCA", 0);
    Tab::open(memory).play(&dawdle(20), 0);

    forgotten.session.read_clock(9_000);
    forgotten.save();
    assert_eq!(Tab::open(memory).moves(), 42);

    forgotten.play("AC", 9_000);
    let mut later = Tab::open(memory);
    later.act(Command::BringBack);
    assert_eq!(later.moves(), 42);
}

/// A three-disk win as the server lists it: seven moves, and two more for each dawdle.
fn from_server(dawdles: usize) -> Best {
    let memory = &Memory::default();
    let mut tab = Tab::open(memory);
    tab.play(&(dawdle(dawdles) + SEVEN_MOVES), 0);
    bests::all(&mut tab.storage).remove(0)
}

/// The moves, owner and sent flag of the three-disk best.
fn stored(tab: &mut Tab<'_>) -> Option<(usize, Option<String>, bool)> {
    let best = bests::all(&mut tab.storage).pop()?;
    Some((best.score().moves, best.owner, best.sent))
}

#[test]
fn merging_keeps_the_better_best_and_knows_which_the_server_lacks() {
    let cases = [
        (Some(0), 7, true),
        (Some(1), 9, true),
        (Some(2), 9, false),
        (None, 9, false),
    ];
    for (dawdles, moves, sent) in cases {
        let memory = &Memory::default();
        let mut tab = Tab::open(memory);
        tab.play(&(dawdle(1) + SEVEN_MOVES), 0);
        account::merge(&mut tab.storage, "p", vec![from_server(1)]);
        // A server restored from a backup may have lost what it was sent.
        account::merge(
            &mut tab.storage,
            "p",
            dawdles.map(from_server).into_iter().collect(),
        );
        assert_eq!(stored(&mut tab), Some((moves, Some("p".into()), sent)));
        assert_eq!(tab.best(), Some(moves));
    }
}

#[test]
fn one_profile_never_inherits_from_another() {
    let memory = &Memory::default();
    let (mut first, mut second) = (Tab::open(memory), Tab::open(memory));
    account::sign_in(&mut first.storage, "p");
    first.play(SEVEN_MOVES, 0);
    let perfect = memory.get(BEST);
    account::merge(&mut second.storage, "q", vec![from_server(2)]);
    bests::reconcile(&mut first.storage, BEST, perfect);
    account::confirm(&mut first.storage, "p", from_server(0));
    assert_eq!(stored(&mut first), Some((11, Some("q".into()), true)));
}

#[test]
fn leaving_keeps_only_the_settings() {
    let memory = &Memory::default();
    memory.set("another.app", Some("x"));
    let mut tab = Tab::open(memory);
    preferences::set_clock_hidden(&mut tab.storage, true);
    account::merge(&mut tab.storage, "p", vec![from_server(0)]);
    tab.play("AC", 0);
    account::sign_out(&mut tab.storage);
    let mut keys = memory.keys();
    keys.sort();
    assert_eq!(keys, ["another.app", "hanoi.v1.clock", "hanoi.v1.leaving"]);
    assert_eq!(tab.best(), None);
}
