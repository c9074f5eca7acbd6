//! The table of bests, and the profile.

mod account;
mod question;
mod table;

use leptos::prelude::*;

use crate::browser::storage::{self, LocalStorage};
use crate::profile::Profile;
use crate::saves::{Best, Keeper, PROFILE};
use account::Account;
use table::BestTable;

pub fn scores(has_cookie: &str) -> impl IntoView + use<> {
    let keeper = RwSignal::new(Keeper::new(LocalStorage));
    let profile = Profile::new(keeper, has_cookie == "true");
    let (is_awake, bests) = (RwSignal::new(false), RwSignal::new(Vec::new()));
    Effect::new(move || {
        keeper.track();
        let mut all = keeper.write_untracked().bests();
        all.sort_by_key(order);
        bests.set(all);
    });
    Effect::new(move || {
        is_awake.set(true);
        storage::on_change(move |key, _| {
            if key == PROFILE {
                profile.sync();
            }
        });
    });
    let trouble = move || {
        bests.track();
        let trouble = keeper.with(Keeper::trouble)?;
        Some(view! { <p class="notice warning" role="alert">{trouble.text()}</p> })
    };
    let awake = move || {
        view! {
            {trouble}
            <BestTable profile bests=bests.into() />
            <Account profile bests=bests.into() />
        }
    };
    view! { <div class="scores">{move || is_awake.get().then(awake)}</div> }
}

/// By kind, with the usual puzzles first and the smallest of those first.
fn order(best: &Best) -> (bool, String, u8, String) {
    let puzzle = best.game.puzzle();
    (
        !puzzle.is_usual(),
        crate::kinds::suffix(puzzle.rules()),
        puzzle.disks(),
        puzzle.key(),
    )
}
