//! Decides which key presses are meant for a game.

use leptos::{ev, prelude::*};
use web_sys::{Element, KeyboardEvent};

use super::input::KeyPress;
use super::pointer_events::target;

/// Where the keyboard's focus was when a key was pressed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Focus {
    Tower,
    /// Somewhere else in the game.
    Control,
    /// On the page around the game, and on nothing in particular.
    Page,
}

/// Offers key presses to `take`, which says whether it used them.
pub fn listen(root: &Element, take: impl Fn(&KeyPress, Focus) -> bool + 'static) {
    // A list or slider that was reached by Tab gets the arrows. After a click, the game does.
    let tabbed = StoredValue::new(true);
    window_event_listener(ev::pointerdown, move |_| tabbed.set_value(false));
    let root = root.clone();
    window_event_listener(ev::keydown, move |event| {
        let (press, Some(target)) = (key_press(&event), target(&event)) else {
            return;
        };
        if press.key == "Tab" {
            tabbed.set_value(true);
        }
        let is = |selector: &str| target.matches(selector).unwrap_or(false);
        let focus = match root.contains(Some(&target)) {
            true if is("select, input") && tabbed.get_value() && press.works_a_field() => return,
            true if is("[data-tower]") => Focus::Tower,
            true => Focus::Control,
            false if target.contains(Some(&root)) => Focus::Page,
            false => return,
        };
        // A digit that names no tower, or is held down, must not choose another puzzle.
        if take(&press, focus) || is("select") && press.types_a_digit() {
            event.prevent_default();
        }
    });
}

/// Calls back with true for → and false for ←, unless a field or a board is using them.
pub fn on_arrows(step: impl Fn(bool) + 'static) {
    let listener = window_event_listener(ev::keydown, move |event| {
        let press = key_press(&event);
        let is_busy = |target: Element| target.matches("input, textarea, [data-tower]") == Ok(true);
        if press.control || press.alt || target(&event).is_some_and(is_busy) {
            return;
        }
        match press.key.as_str() {
            "ArrowRight" => step(true),
            "ArrowLeft" => step(false),
            _ => {}
        }
    });
    on_cleanup(move || listener.remove());
}

fn key_press(event: &KeyboardEvent) -> KeyPress {
    KeyPress {
        key: event.key(),
        code: event.code(),
        control: event.ctrl_key() || event.meta_key(),
        shift: event.shift_key(),
        alt: event.alt_key(),
        repeat: event.repeat(),
    }
}
