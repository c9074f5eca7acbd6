//! The line under a board, which screen readers also speak.

use leptos::prelude::*;

use crate::features::game::{Message, Tone};

#[component]
pub fn Status(#[prop(into)] message: Signal<Message>) -> impl IntoView {
    let class = move || match message.with(|message| message.tone) {
        Tone::Plain => "status",
        Tone::Refusal => "status refusal",
        Tone::Advice => "status advice",
        Tone::Cheer => "status cheer",
    };
    // A screen reader skips a repeated message, so every other one ends in a no-break space.
    let text = move || {
        message.with(|message| message.text.clone() + ["", "\u{a0}"][message.serial as usize % 2])
    };
    let parts = Memo::new(move |_| {
        let mut headline = text();
        let rest = headline.split_off(message.read().headline_length);
        (headline, rest)
    });
    let headline = move || {
        let text = Some(parts.get().0).filter(|text| !text.is_empty())?;
        Some(view! { <strong>{text}</strong> })
    };
    view! { <p class=class role="status">{headline} {move || parts.get().1}</p> }
}
