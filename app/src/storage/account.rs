//! Which profile this browser is signed in to, and what that does to its bests.

use super::bests;
use super::fallback::FallbackStorage;
use super::format::{self, LEAVING, NEW_CODE, PROFILE};
use super::records::Best;
use super::store::Store;

/// The id of the profile that is signed in.
pub fn profile(storage: &FallbackStorage<impl Store>) -> Option<String> {
    storage.get(PROFILE)
}

/// Bests with no owner join the profile, and another profile's are cleared.
pub fn sign_in(storage: &mut FallbackStorage<impl Store>, id: &str) {
    if profile(storage).is_some_and(|other| other != id) {
        clear(storage);
    }
    set_signing_out(storage, false);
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

/// Signs in, and takes each of the server's bests that is no worse. The rest wait to be sent.
pub fn merge(storage: &mut FallbackStorage<impl Store>, id: &str, theirs: Vec<Best>) {
    sign_in(storage, id);
    for ours in bests::all(storage) {
        let matches = |their: &Best| {
            their.game.puzzle() == ours.game.puzzle() && !ours.score().beats(their.score())
        };
        if ours.sent && !theirs.iter().any(matches) {
            bests::set(
                storage,
                &Best {
                    sent: false,
                    ..ours
                },
            );
        }
    }
    for best in theirs {
        confirm(storage, id, best);
    }
}

/// Records that the server has `theirs` for profile `id`, unless that has signed out meanwhile.
pub fn confirm(storage: &mut FallbackStorage<impl Store>, id: &str, theirs: Best) {
    let owner = profile(storage).filter(|current| current == id);
    let ours = bests::get(storage, theirs.game.puzzle());
    if owner.is_some() && ours.is_none_or(|ours| !ours.score().beats(theirs.score())) {
        bests::set(
            storage,
            &Best {
                owner,
                sent: true,
                ..theirs
            },
        );
    }
}

/// Clears everything at once. The server is told as soon as it can be reached.
pub fn sign_out(storage: &mut FallbackStorage<impl Store>) {
    clear(storage);
    storage.set(PROFILE, None);
    set_signing_out(storage, true);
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
    storage.set(PROFILE, None);
}

/// Removes every best and every saved game.
pub fn clear(storage: &mut FallbackStorage<impl Store>) {
    for key in storage.keys().iter().filter(|key| format::is_personal(key)) {
        storage.set(key, None);
    }
}

/// Whether someone has signed out, but the server has yet to remove their cookie.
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
