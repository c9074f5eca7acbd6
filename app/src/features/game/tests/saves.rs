use hanoi::game::Score;

use super::tab::{Memory, Tab, three};
use super::{SEVEN_MOVES, dawdle};
use crate::components::board::input::Command;
use crate::storage::{StorageError, Store, bests};

const GAME: &str = "hanoi.v1.game.classic-3-AAA-CCC";
const BEST: &str = "hanoi.v1.best.classic-3-AAA-CCC";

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

    // The dates are left out: the mock's count up.
    let undated = |key| {
        memory
            .get(key)
            .unwrap()
            .split("\"date\":")
            .map(|part| part.trim_start_matches(char::is_numeric))
            .collect::<Vec<_>>()
            .join("DATE")
    };
    let game = r#"{"moves":"CB","undone":"R","millis":0,"hinted":true,"assisted":false,DATE}"#;
    let best = r#"{"moves":"CBRCIKC","millis":5300,DATE,"hinted":false,"course":false,"owner":null,"sent":false}"#;
    assert_eq!((undated(GAME), undated(BEST)), (game.into(), best.into()));

    let mut later = Tab::open(memory);
    assert_eq!(later.session.attempt(), tab.session.attempt());
    let (moves, millis) = (7, 5_300);
    let best = bests::get(&mut later.storage, &three());
    assert_eq!(
        best.map(|best| best.score()),
        Some(Score {
            moves,
            hinted: false,
            millis
        })
    );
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
    tab.switch_to(three());
    assert_eq!(tab.moves(), 1);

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
fn a_tab_tells_a_win_in_another_from_a_restart() {
    let memory = &Memory::default();
    let (mut playing, mut watching) = (Tab::open(memory), Tab::open(memory));
    let mut news_of = |end: &dyn Fn(&mut Tab<'_>)| {
        playing.act(Command::Restart);
        playing.play(&SEVEN_MOVES[..12], 0);
        watching.catch_up();
        end(&mut playing);
        watching.catch_up();
        watching.session.announcement().text.clone()
    };
    let won = "You won this game in another tab! Here is a new one.";
    assert_eq!(news_of(&|tab| tab.play("AC", 0)), won);
    assert!(news_of(&|tab| tab.act(Command::Restart)).contains("caught up"));
    // This win leaves in place the game that was set aside.
    assert_eq!(news_of(&|tab| tab.act(Command::Step)), won);
}
