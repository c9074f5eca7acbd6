//! Which profile this browser is signed in to, and what that does to its bests.

use hanoi::Puzzle;
use hanoi::game::Score;

use super::bests;
use super::fallback::FallbackStorage;
use super::format::{self, CLEARED, LEAVING, NEW_CODE, PROFILE, SESSION};
use super::records::Best;
use super::store::Store;
use crate::levels::WonIn;

/// Whether this browser is signed in. Every page draws from this.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Account {
    Guest,
    /// There is a session cookie, but the server has yet to say whose it is.
    Unconfirmed,
    SignedIn,
    /// The player has asked for the profile to be deleted, and there has been no answer.
    Deleting,
    /// The bests here are a profile's, but the server no longer knows this browser.
    Lapsed,
}

pub fn status(storage: &FallbackStorage<impl Store>, has_cookie: bool) -> Account {
    match (profile(storage), storage.get(SESSION).as_deref()) {
        (None, _) if has_cookie && !is_signing_out(storage) => Account::Unconfirmed,
        (None, _) => Account::Guest,
        (Some(_), Some("deleting")) => Account::Deleting,
        (Some(_), Some(_)) => Account::Lapsed,
        (Some(_), None) => Account::SignedIn,
    }
}

/// Records what has become of the session of the profile that is stored here.
pub fn set_status(storage: &mut FallbackStorage<impl Store>, status: Account) {
    let word = match status {
        Account::Deleting => Some("deleting"),
        Account::Lapsed => Some("lapsed"),
        Account::Guest | Account::Unconfirmed | Account::SignedIn => None,
    };
    storage.set(SESSION, word.map(String::from));
}

/// The id of the profile that the bests here belong to.
pub fn profile(storage: &FallbackStorage<impl Store>) -> Option<String> {
    storage.get(PROFILE)
}

/// Bests with no owner join the profile, and another profile's are cleared.
pub fn sign_in(storage: &mut FallbackStorage<impl Store>, id: &str) {
    if profile(storage).is_some_and(|other| other != id) {
        clear(storage);
    }
    set_signing_out(storage, false);
    set_status(storage, Account::SignedIn);
    storage.set(PROFILE, Some(id.into()));
    for best in bests::all(storage) {
        match best.owner.as_deref() {
            None => bests::set(
                storage,
                &Best {
                    owner: Some(id.into()),
                    sent: false,
                    ..best
                },
            ),
            Some(owner) if owner == id => {}
            Some(_) => storage.set(&format::best_key(best.game.puzzle()), None),
        }
    }
}

/// Holds the bests here against the server's, and marks those that it lacks to be sent. Gives the
/// puzzles for which the server's are better.
pub fn compare(
    storage: &mut FallbackStorage<impl Store>,
    mut theirs: Vec<(Puzzle, Score, WonIn)>,
) -> Vec<Puzzle> {
    for ours in bests::all(storage) {
        let place = (theirs.iter()).position(|(puzzle, ..)| puzzle == ours.game.puzzle());
        let (sent, won_in) = match place {
            Some(place) if theirs[place].1.beats(ours.score()) => continue,
            Some(place) => {
                let (_, score, won_in) = theirs.swap_remove(place);
                let sent = score == ours.score() && won_in >= ours.won_in;
                (sent, won_in.max(ours.won_in))
            }
            None => (false, ours.won_in),
        };
        if (sent, won_in) != (ours.sent, ours.won_in) {
            bests::set(
                storage,
                &Best {
                    sent,
                    won_in,
                    ..ours
                },
            );
        }
    }
    theirs.into_iter().map(|(puzzle, ..)| puzzle).collect()
}

/// Records that the server has `theirs` for profile `id`, unless that has signed out meanwhile.
pub fn confirm(storage: &mut FallbackStorage<impl Store>, id: &str, theirs: Best) {
    let owner = profile(storage).filter(|current| current == id);
    if owner.is_some() {
        let theirs = Best {
            owner,
            sent: true,
            ..theirs
        };
        let best = match bests::get(storage, theirs.game.puzzle()) {
            Some(ours) => theirs.merged(ours),
            None => theirs,
        };
        bests::set(storage, &best);
    }
}

/// Clears everything at once. The server is told as soon as it can be reached.
pub fn sign_out(storage: &mut FallbackStorage<impl Store>) {
    clear(storage);
    leave(storage);
}

/// Gives up a profile that the server no longer knows. Its bests stay here, with no owner.
pub fn disown(storage: &mut FallbackStorage<impl Store>) {
    for best in bests::all(storage) {
        bests::set(
            storage,
            &Best {
                owner: None,
                sent: false,
                ..best
            },
        );
    }
    leave(storage);
}

fn leave(storage: &mut FallbackStorage<impl Store>) {
    set_signing_out(storage, true);
    storage.set(PROFILE, None);
    set_status(storage, Account::Guest);
}

/// Removes every best and every saved game.
pub fn clear(storage: &mut FallbackStorage<impl Store>) {
    for key in storage.keys().iter().filter(|key| format::is_personal(key)) {
        storage.set(key, None);
    }
    let count = times_cleared(storage).wrapping_add(1);
    storage.set(CLEARED, Some(count.to_string()));
    storage.retry();
}

/// A tab that sees this change drops the game on its board, which may be another player's.
pub fn times_cleared(storage: &FallbackStorage<impl Store>) -> u32 {
    (storage.get(CLEARED).and_then(|text| text.parse().ok())).unwrap_or(0)
}

/// Whether there may be a cookie that the server has yet to remove.
pub fn is_signing_out(storage: &FallbackStorage<impl Store>) -> bool {
    storage.get(LEAVING).is_some()
}

pub fn set_signing_out(storage: &mut FallbackStorage<impl Store>, is_signing_out: bool) {
    storage.set(LEAVING, is_signing_out.then(|| "yes".into()));
}

/// Tells other tabs that the code they show has been replaced.
pub fn announce_new_code(storage: &mut FallbackStorage<impl Store>) {
    storage.set(NEW_CODE, Some(String::new()));
    storage.set(NEW_CODE, None);
}
