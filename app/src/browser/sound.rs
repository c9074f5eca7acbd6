//! Sounds and vibrations. `public/sound.js` makes them, and is loaded when the first is asked for.

use hanoi::puzzle::Disk;
use leptos::prelude::window;
use web_sys::{CustomEvent, CustomEventInit};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    Lift,
    Knock(Disk),
    Refusal,
    /// The largest disk has landed on its goal.
    Cheer,
    Win,
    Perfect,
}

pub fn play(sound: Sound) {
    let cue = match sound {
        Sound::Lift => "lift",
        Sound::Knock(disk) => &format!("knock {disk}"),
        Sound::Refusal => "refusal",
        Sound::Cheer => "cheer",
        Sound::Win => "win",
        Sound::Perfect => "perfect",
    };
    let options = CustomEventInit::new();
    options.set_detail(&cue.into());
    if let Ok(event) = CustomEvent::new_with_event_init_dict("sound", &options) {
        _ = window().dispatch_event(&event);
    }
}
