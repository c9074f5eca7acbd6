//! The table of bests, and the profile.

mod account;
mod confirm;
mod table;

use leptos::prelude::*;

use crate::browser::local_storage;
use crate::storage::sync::Profile;
use crate::storage::{self, Best, BrowserStorage, PROFILE};
use account::Account;
use table::BestTable;

#[component]
pub fn Scores(has_session: bool) -> impl IntoView {
    let storage = RwSignal::new(BrowserStorage::default());
    let profile = Profile::new(storage, has_session);
    let (is_loaded, bests) = (RwSignal::new(false), RwSignal::new(Vec::new()));
    Effect::new(move || {
        storage.track();
        let mut all = storage::bests::all(&mut storage.write_untracked());
        all.sort_by_key(order);
        bests.set(all);
    });
    Effect::new(move || {
        is_loaded.set(true);
        local_storage::on_change(move |key, _| {
            if key == PROFILE {
                profile.sync();
            }
        });
    });
    let error = move || {
        bests.track();
        let error = storage.with(BrowserStorage::error)?;
        Some(view! { <p class="notice warning" role="alert">{error.text()}</p> })
    };
    let content = move || {
        view! {
            {error}
            <BestTable profile bests=bests.into() />
            <Account profile bests=bests.into() />
        }
    };
    view! { <div class="scores">{move || is_loaded.get().then(content)}</div> }
}

/// By variant, with the usual puzzles first and the smallest of those first.
fn order(best: &Best) -> (bool, String, u8, String) {
    let puzzle = best.game.puzzle();
    (
        !puzzle.is_usual(),
        crate::variants::suffix(puzzle.rules()),
        puzzle.disks(),
        puzzle.key(),
    )
}
