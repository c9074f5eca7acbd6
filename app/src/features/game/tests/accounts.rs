use super::tab::{Memory, Tab, three};
use super::{SEVEN_MOVES, dawdle};
use crate::levels::WonIn;
use crate::storage::account::Account;
use crate::storage::{Best, Shelf, Store, account, bests, preferences};

const BEST: &str = "hanoi.v1.best.classic-3-AAA-CCC";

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

/// Syncs with a profile that holds `theirs`. True if its moves had to be fetched.
fn sync(tab: &mut Tab<'_>, id: &str, theirs: Option<Best>) -> bool {
    account::sign_in(&mut tab.storage, id);
    let index = theirs
        .iter()
        .map(|best| (three(), best.score(), best.won_in))
        .collect();
    let is_wanted = account::compare(&mut tab.storage, index) == [three()];
    if is_wanted {
        account::confirm(&mut tab.storage, id, theirs.unwrap());
    }
    is_wanted
}

#[test]
fn a_sync_fetches_only_a_better_best_and_knows_which_the_server_lacks() {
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
        sync(&mut tab, "p", Some(from_server(1)));
        // A server restored from a backup may have lost what it was sent.
        assert_eq!(sync(&mut tab, "p", dawdles.map(from_server)), moves == 7);
        assert_eq!(stored(&mut tab), Some((moves, Some("p".into()), sent)));
    }
}

#[test]
fn a_win_in_the_course_is_remembered_whichever_game_is_the_best() {
    let win = |shelf, memory, dawdles| {
        let mut tab = Tab::on(shelf, memory, three(), false);
        tab.play(&(dawdle(dawdles) + SEVEN_MOVES), 0);
        tab
    };
    let best = |tab: &mut Tab<'_>| bests::all(&mut tab.storage).remove(0);
    let facts = |best: Best| (best.score().moves, best.won_in, best.sent);
    let memories: [Memory; 12] = Default::default();
    let mut memories = memories.iter();
    for (ours, theirs) in [(Shelf::Level, Shelf::Home), (Shelf::Home, Shelf::Level)] {
        for (our_dawdles, their_dawdles) in [(0, 1), (1, 0), (0, 0)] {
            let (here, there) = (memories.next().unwrap(), memories.next().unwrap());
            let mut tab = win(ours, here, our_dawdles);
            let other = best(&mut win(theirs, there, their_dawdles));
            assert_eq!(other.won_in == WonIn::Course, theirs == Shelf::Level);
            sync(&mut tab, "p", Some(other));
            let has_no_news = theirs == Shelf::Level && their_dawdles == 0;
            assert_eq!(facts(best(&mut tab)), (7, WonIn::Course, has_no_news));
            let both_here = best(&mut win(ours, there, our_dawdles));
            assert_eq!(facts(both_here), (7, WonIn::Course, false));
        }
    }
}

#[test]
fn one_profile_never_inherits_from_another() {
    let memory = &Memory::default();
    let (mut first, mut second) = (Tab::open(memory), Tab::open(memory));
    account::sign_in(&mut first.storage, "p");
    first.play(SEVEN_MOVES, 0);
    let perfect = memory.get(BEST);
    sync(&mut second, "q", Some(from_server(2)));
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
    sync(&mut tab, "p", Some(from_server(0)));
    tab.play("AC", 0);
    account::sign_out(&mut tab.storage);
    let mut keys = memory.keys();
    keys.sort();
    assert_eq!(
        keys,
        [
            "another.app",
            "hanoi.v1.cleared",
            "hanoi.v1.clock",
            "hanoi.v1.leaving"
        ]
    );
    assert_eq!(tab.best(), None);
}

#[test]
fn a_tab_that_missed_a_clearing_stores_nothing_of_its_game() {
    for (rest, is_full) in [("AB", false), (&SEVEN_MOVES[2..], false), ("AB", true)] {
        let memory = &Memory::default();
        let mut forgotten = Tab::open(memory);
        memory.full.set(is_full);
        forgotten.play("AC", 0);
        memory.full.set(false);
        account::clear(&mut Tab::open(memory).storage);
        forgotten.storage.retry();
        forgotten.play(rest, 0);
        let mut next = Tab::open(memory);
        assert_eq!(
            (forgotten.moves(), next.recent(), next.best()),
            (0, vec![], None)
        );
    }
}

#[test]
fn a_won_board_is_cleared_too() {
    let memory = &Memory::default();
    let mut tab = Tab::open(memory);
    tab.play(SEVEN_MOVES, 0);
    account::clear(&mut Tab::open(memory).storage);
    tab.catch_up();
    assert!(tab.session.win().is_none());
}

#[test]
fn every_tab_reads_the_same_status() {
    let memory = &Memory::default();
    let storage = &mut Tab::open(memory).storage;
    let seen = |has_cookie| account::status(&Tab::open(memory).storage, has_cookie);
    assert_eq!(
        [seen(false), seen(true)],
        [Account::Guest, Account::Unconfirmed]
    );
    for status in [Account::Lapsed, Account::Deleting] {
        account::sign_in(storage, "p");
        assert_eq!(seen(false), Account::SignedIn);
        account::set_status(storage, status);
        assert_eq!([seen(false), seen(true)], [status; 2]);
    }
    account::sign_out(storage);
    assert_eq!(seen(true), Account::Guest);
}
