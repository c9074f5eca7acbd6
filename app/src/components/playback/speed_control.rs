//! The slider that sets how quickly moves play themselves.

use leptos::prelude::*;

use super::Speed;
use crate::text::t;

#[component]
pub fn SpeedControl(
    speed: RwSignal<Speed>,
    /// Whether its steps are something other than moves.
    #[prop(optional)]
    in_steps: bool,
) -> impl IntoView {
    let words = move || match speed.get().moves_a_second() {
        steps if in_steps => t!(playback_steps_a_second, steps),
        moves => t!(playback_moves_a_second, moves),
    };
    view! {
        <div class="speed needs-script">
            <label>
                {t!(playback_speed)}
                <input
                    type="range"
                    min=Speed::SLOWEST.notch()
                    max=Speed::FASTEST.notch()
                    value=speed.get_untracked().notch()
                    aria-valuetext=words
                    on:input=move |event| {
                        if let Ok(notch) = event_target_value(&event).parse() {
                            speed.set(Speed::at(notch));
                        }
                    }
                />
            </label>
            <span aria-hidden="true">{words}</span>
        </div>
    }
}

/// Shortens a disk's trip so that it lands before the next move. At high speeds, disks just jump.
pub fn travel_style(speed: Option<Speed>) -> Option<String> {
    let millis = match speed?.moves_a_second() {
        rate @ ..=10 => (850 / rate).min(600),
        _ => 0,
    };
    Some(format!("--travel:{millis}ms"))
}
