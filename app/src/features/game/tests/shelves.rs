//! The games of a level and of a class, which have shelves of their own.

use super::tab::{Memory, Tab, three};
use super::{SEVEN_MOVES, dawdle};
use crate::classes::wire::{Membership, Plan};
use crate::classes::{ClassCode, Task};
use crate::components::board::input::Command;
use crate::storage::classes::{self, Seat};
use crate::storage::{FallbackStorage, Shelf, Store, games};

fn code() -> ClassCode {
    "K7M3PX9".parse().unwrap()
}

fn seat_pupil(memory: &Memory, token: &str) {
    let plan = Plan {
        tasks: vec![Task::of_puzzle(three())],
        hide: Vec::new(),
    };
    let membership = Membership {
        nickname: String::new(),
        token: token.into(),
        plan,
    };
    let seat = Seat {
        membership,
        task: 0,
        bests: Default::default(),
    };
    let mut storage = FallbackStorage::new(memory);
    classes::clear_seat(&mut storage, code());
    classes::set_seat(&mut storage, code(), &seat);
}

#[test]
fn each_shelf_keeps_its_own_game_through_a_restart_and_a_reload() {
    let memory = Memory::default();
    let shelves = [Shelf::Home, Shelf::Level, Shelf::Task(code(), 0)];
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
    let open = || Tab::on(Shelf::Task(code(), 0), &memory, three(), false);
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
fn the_next_pupil_gets_none_of_the_last_ones_games() {
    let memory = Memory::default();
    seat_pupil(&memory, "first");
    let open = || Tab::on(Shelf::Task(code(), 0), &memory, three(), false);
    let mut tab = open();
    tab.play(&dawdle(1), 0);
    tab.act(Command::Restart);
    seat_pupil(&memory, "second");
    tab.play(&dawdle(2), 0);
    assert_eq!((tab.moves(), open().moves()), (0, 0));
    assert!(!open().session.can(Command::Undo));
}
