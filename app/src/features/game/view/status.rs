//! The line under a board, which screen readers also speak.

use leptos::prelude::*;

use super::driver::Driver;
use crate::features::game::Tone;

#[component]
pub fn Status(driver: Driver) -> impl IntoView {
    let line = Memo::new(move |_| driver.session.read().announcement().clone());
    let class = move || match line.read().tone {
        Tone::Plain => "status",
        Tone::Refusal => "status refusal",
        Tone::Advice => "status advice",
        Tone::Cheer => "status cheer",
    };
    // A screen reader skips a repeated line, so every other one ends in a no-break space.
    let text =
        move || line.with(|line| line.text.clone() + ["", "\u{a0}"][line.serial as usize % 2]);
    let parts = Memo::new(move |_| {
        let mut headline = text();
        let rest = headline.split_off(line.read().headline_length);
        (headline, rest)
    });
    let headline = move || {
        let text = Some(parts.get().0).filter(|text| !text.is_empty())?;
        Some(view! { <strong>{text}</strong> })
    };
    view! { <p class=class role="status">{headline} {move || parts.get().1}</p> }
}
