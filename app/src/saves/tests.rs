use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use hanoi::{Puzzle, Score};

use super::shelf::Trouble;
use super::{Best, Keeper, Store};
use crate::input::Command;
use crate::play::Session;
use crate::testing::{SEVEN_MOVES, dawdle, tap};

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
    keeper: Keeper<&'a Memory>,
    session: Session,
}

impl<'a> Tab<'a> {
    fn open(memory: &'a Memory) -> Self {
        let mut keeper = Keeper::new(memory);
        let session = keeper.open(three(), 0);
        Self { keeper, session }
    }

    fn play(&mut self, taps: &str, now: u64) {
        tap(&mut self.session, taps, now);
        if self.session.is_solved() {
            self.keeper.record_win(&mut self.session, 1_700_000_000_000);
        }
        self.keeper.save(&mut self.session);
    }

    fn act(&mut self, command: Command) {
        self.session.act(command, 0);
        self.keeper.save(&mut self.session);
    }

    fn moves(&self) -> usize {
        self.session.attempt().score().moves
    }

    fn best(&self) -> Option<usize> {
        self.keeper.best().map(|best| best.moves)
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

    let later = Tab::open(memory);
    assert_eq!(later.session.attempt(), tab.session.attempt());
    let (moves, millis) = (7, 5_300);
    assert_eq!(later.keeper.best(), Some(Score { moves, millis }));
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
fn damaged_records_are_left_out_and_reported() {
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
        let found = (tab.moves(), tab.best(), tab.keeper.trouble());
        assert_eq!(found, (0, None, Some(Trouble::Damaged)), "{key} {text}");
        tab.play(SEVEN_MOVES, 0);
        assert_eq!(Tab::open(memory).best(), Some(7));
    }
}

#[test]
fn full_storage_keeps_things_in_memory_and_says_so() {
    let memory = &Memory::default();
    let mut tab = Tab::open(memory);
    memory.full.set(true);
    tab.play("AC", 0);
    assert_eq!(tab.keeper.trouble(), Some(Trouble::CannotSave));
    assert_eq!(tab.keeper.open(three(), 0).attempt().score().moves, 1);

    memory.full.set(false);
    tab.play("AB", 0);
    assert_eq!((tab.keeper.trouble(), Tab::open(memory).moves()), (None, 2));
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
    tab.keeper.notice_change(BEST, better.clone());
    assert_eq!(memory.get(BEST), better);

    memory.set(BEST, None);
    tab.keeper.notice_change(BEST, better);
    assert_eq!((tab.best(), memory.get(BEST)), (None, None));
}

#[test]
fn a_forgotten_tab_does_not_cost_the_game_played_in_another() {
    let memory = &Memory::default();
    let mut forgotten = Tab::open(memory);
    forgotten.play("ACCA", 0);
    Tab::open(memory).play(&dawdle(20), 0);

    forgotten.session.read_clock(9_000);
    forgotten.keeper.save(&mut forgotten.session);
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
    tab.keeper.bests().remove(0)
}

/// The moves, owner and sent flag of the three-disk best.
fn filed(tab: &mut Tab<'_>) -> Option<(usize, Option<String>, bool)> {
    let best = tab.keeper.bests().pop()?;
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
        tab.keeper.merge("p", vec![from_server(1)]);
        // A server restored from a backup may have lost what it was sent.
        tab.keeper
            .merge("p", dawdles.map(from_server).into_iter().collect());
        assert_eq!(filed(&mut tab), Some((moves, Some("p".into()), sent)));
        assert_eq!(tab.best(), Some(moves));
    }
}

#[test]
fn one_profile_never_inherits_from_another() {
    let memory = &Memory::default();
    let (mut first, mut second) = (Tab::open(memory), Tab::open(memory));
    first.keeper.enter("p");
    first.play(SEVEN_MOVES, 0);
    let perfect = memory.get(BEST);
    second.keeper.merge("q", vec![from_server(2)]);
    first.keeper.notice_change(BEST, perfect);
    first.keeper.confirm("p", from_server(0));
    assert_eq!(filed(&mut first), Some((11, Some("q".into()), true)));
}

#[test]
fn leaving_keeps_only_the_settings() {
    let memory = &Memory::default();
    memory.set("another.app", Some("x"));
    let mut tab = Tab::open(memory);
    tab.keeper.set_clock_hidden(true);
    tab.keeper.merge("p", vec![from_server(0)]);
    tab.play("AC", 0);
    tab.keeper.leave();
    let mut keys = memory.keys();
    keys.sort();
    assert_eq!(keys, ["another.app", "hanoi.v1.clock", "hanoi.v1.leaving"]);
    assert_eq!(tab.best(), None);
}
