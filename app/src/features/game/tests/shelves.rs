//! The games of a level and of a class, which have shelves of their own.

use super::tab::{Memory, Tab, three};
use super::{SEVEN_MOVES, dawdle};
use crate::classes::wire::Membership;
use crate::classes::{ClassCode, Plan, Task};
use crate::components::board::input::Command;
use crate::storage::{FallbackStorage, SeatId, Shelf, Store, classes, games};

fn code() -> ClassCode {
    "K7M3PX9".parse().unwrap()
}

fn first_task() -> Shelf {
    Shelf::Task(
        SeatId {
            code: code(),
            number: 0,
        },
        0,
    )
}

fn seat_pupil(memory: &Memory, nickname: &str, token: &str) -> Shelf {
    let plan = Plan {
        tasks: vec![Task::of_puzzle(three())],
        hide: Vec::new(),
    };
    let membership = Membership {
        nickname: nickname.into(),
        token: token.into(),
        card: String::new(),
        plan,
        games: Vec::new(),
    };
    Shelf::Task(
        classes::take_seat(&mut FallbackStorage::new(memory), code(), membership).0,
        0,
    )
}

#[test]
fn each_shelf_keeps_its_own_game_through_a_restart_and_a_reload() {
    let memory = Memory::default();
    let shelves = [Shelf::Home, Shelf::Level, first_task()];
    let open = |shelf| Tab::on(shelf, &memory, three(), false);
    for (shelf, times) in shelves.into_iter().zip(1..) {
        open(shelf).play(&dawdle(times), 0);
    }
    for (shelf, times) in shelves.into_iter().zip(1..) {
        assert_eq!(open(shelf).moves(), 2 * times);
        open(shelf).act(Command::Restart);
        assert_eq!(open(shelf).moves(), 0);
        open(shelf).act(Command::Undo);
        assert_eq!(open(shelf).moves(), 2 * times);
    }
    assert_eq!(open(Shelf::Home).recent(), [2]);
}

#[test]
fn a_level_never_takes_over_the_home_page_and_loses_no_game() {
    let memory = Memory::default();
    let mut tab = Tab::on(Shelf::Level, &memory, three(), false);
    for times in [12, 1] {
        tab.play(&dawdle(times), 0);
        tab.act(Command::Restart);
    }
    assert_eq!(tab.recent(), [24]);
    tab.play(SEVEN_MOVES, 0);
    assert_eq!((tab.best(), tab.recent()), (Some(7), vec![24]));
    assert_eq!(games::last_puzzle(&tab.storage), None);
}

#[test]
fn a_task_stays_solved_and_leaves_nothing_in_the_players_records() {
    let memory = Memory::default();
    let open = || Tab::on(first_task(), &memory, three(), false);
    let mut tab = open();
    for _ in 0..2 {
        tab.play(&dawdle(1), 0);
        tab.act(Command::Restart);
    }
    tab.play(SEVEN_MOVES, 0);
    assert_eq!((&memory).keys(), ["hanoi.v1.class.game.K7M3PX9.0"]);
    let mut tab = open();
    assert!(tab.session.announcement().text.starts_with("Perfect!"));
    tab.act(Command::Restart);
    assert!(!tab.session.can(Command::Undo));
    assert_eq!(open().moves(), 0);
}

#[test]
fn each_pupil_has_their_own_games_and_keeps_them_with_a_new_card() {
    let memory = Memory::default();
    let open = |nickname, token| {
        Tab::on(
            seat_pupil(&memory, nickname, token),
            &memory,
            three(),
            false,
        )
    };
    open("Blue Otter", "first").play(&dawdle(1), 0);
    let mut next = open("Red Owl", "second");
    assert!(next.moves() == 0 && !next.session.can(Command::Undo));
    next.play(&dawdle(2), 0);
    assert_eq!(open("Blue Otter", "third").moves(), 2);
}
