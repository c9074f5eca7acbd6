//! The game's sounds, and the button that mutes them.

use leptos::prelude::*;

use super::driver::Driver;
use crate::browser::local_storage;
use crate::browser::sound::{self, Sound};
use crate::features::game::Session;
use crate::storage::{BrowserStorage, SOUND, preferences};
use crate::text::t;

#[component]
pub fn SoundSwitch(driver: Driver) -> impl IntoView {
    let (session, is_shared) = (driver.session, driver.config().is_shared);
    let is_muted = RwSignal::new(is_shared);
    let load = move || is_muted.set(is_shared || preferences::is_muted(&BrowserStorage::default()));
    Effect::new(move |heard: Option<Option<(Sound, u32)>>| {
        let latest = session.with(Session::sound);
        if heard.is_none() {
            load();
            local_storage::on_change(move |key, _| (key == SOUND).then(load).unwrap_or_default());
        } else if let Some((sound, _)) = latest
            && heard != Some(latest)
            && !is_muted.get_untracked()
        {
            sound::play(sound);
        }
        latest
    });
    let toggle = move |_| {
        let muted = !is_muted.get();
        is_muted.set(muted);
        preferences::set_muted(&mut BrowserStorage::default(), muted);
        if !muted {
            sound::play(Sound::Knock(1));
        }
    };
    view! {
        <button
            type="button"
            class="mute"
            aria-label=t!(game_mute)
            aria-pressed=move || is_muted.get().to_string()
            on:click=toggle
        ></button>
    }
}
