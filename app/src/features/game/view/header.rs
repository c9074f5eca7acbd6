//! The strip above the board: how many disks, and how the game is going.

use hanoi::Disk;
use leptos::prelude::*;

use super::state::GameState;
use crate::storage::preferences;
use crate::text::{clock, grouped, t};

#[component]
pub fn DiskPicker(state: GameState) -> impl IntoView {
    let disks = Memo::new(move |_| state.session.with(|session| session.puzzle().disks()));
    let most = Memo::new(move |_| {
        state
            .session
            .with(|s| s.puzzle().rules().most_played_disks())
    });
    let allowed = move |disks: Disk| (1..=most.get()).contains(&disks);
    let choose = move |wanted: Disk| {
        if allowed(wanted) && wanted != disks.get_untracked() {
            state.set_disks(wanted);
        }
    };
    let stepper = move |name: &'static str, sign: &'static str, change: i8| {
        let wanted = move || disks.get().saturating_add_signed(change);
        view! {
            <button
                type="button"
                aria-label=name
                aria-disabled=move || (!allowed(wanted())).then_some("true")
                on:click=move |_| choose(wanted())
            >
                {sign}
            </button>
        }
    };
    let option = move |count: Disk| {
        view! {
            <option value=count selected=count == disks.get_untracked()>
                {t!(count_disks, disks = count)}
            </option>
        }
    };
    view! {
        <div class="disk-picker">
            {stepper(t!(game_remove_disk), "−", -1)}
            <select
                aria-label=t!(game_disks)
                autocomplete="off"
                prop:value=move || disks.get().to_string()
                on:change=move |event| choose(event_target_value(&event).parse().unwrap_or(0))
            >
                {move || (1..=most.get()).map(option).collect_view()}
            </select>
            {stepper(t!(game_add_disk), "+", 1)}
        </div>
    }
}

#[component]
pub fn Stats(state: GameState) -> impl IntoView {
    let GameState {
        session,
        storage,
        best,
        settings,
        ..
    } = state;
    let hidden = RwSignal::new(false);
    Effect::new(move || hidden.set(storage.with_untracked(preferences::is_clock_hidden)));
    let toggle_clock = move |_| {
        hidden.update(|hidden| *hidden = !*hidden);
        preferences::set_clock_hidden(&mut storage.write(), hidden.get());
    };
    let score = Memo::new(move |_| session.with(|session| session.attempt().score()));
    let best_time = move || {
        let best = best
            .get()
            .filter(|_| settings.has_clock() && !hidden.get())?;
        Some(view! { <small>{t!(game_best_time, time = clock(best.millis))}</small> })
    };
    let minimum = move || {
        let moves = move || session.with(|session| grouped(session.minimum()));
        view! { <div><dt>{t!(game_minimum)}</dt> <dd>{moves}</dd></div> }
    };
    let time = move || {
        let either = move |shown, not_shown| move || if hidden.get() { not_shown } else { shown };
        let reading = move || {
            if hidden.get() {
                "–".into()
            } else {
                clock(score.get().millis)
            }
        };
        view! {
            <div class="clock">
                <dt>{t!(game_time)}</dt>
                <dd>
                    <span>{reading}</span>
                    <button
                        type="button"
                        class=either("eye", "eye shut")
                        aria-label=either(t!(game_hide_clock), t!(game_show_clock))
                        on:click=toggle_clock
                    ></button>
                </dd>
            </div>
        }
    };
    let best_moves = move || best.get().map_or("–".into(), |best| grouped(best.moves));
    view! {
        <dl class="stats">
            <div><dt>{t!(game_moves)}</dt> <dd>{move || grouped(score.get().moves)}</dd></div>
            {settings.has_minimum().then(minimum)}
            {settings.has_minimum().then(|| view! {
                <div><dt>{t!(game_your_best)}</dt> <dd>{best_moves} {best_time}</dd></div>
            })}
            {settings.has_clock().then(time)}
        </dl>
    }
}
