//! Under the buttons: what is worth knowing about this game only now and then.

use hanoi::Puzzle;
use leptos::{html, prelude::*};

use super::play_area::Controls;
use super::state::GameState;
use crate::browser::{clipboard, page};
use crate::components::board::input::Command;
use crate::storage::{BrowserStorage, account};
use crate::text::counted;
use crate::urls::links;

/// Review and the coach are offered only after this many moves, to spare a newcomer.
const UNDER_WAY: usize = 4;

#[component]
pub fn Notes(state: GameState, controls: Controls, more: NodeRef<html::Dialog>) -> impl IntoView {
    let GameState {
        session,
        storage,
        settings,
        ..
    } = state;
    let puzzle = Memo::new(move |_| session.with(|session| *session.puzzle()));
    let set_aside =
        Memo::new(move |_| session.with(|s| s.set_aside().map(|game| game.score().moves)));
    let assisted = Memo::new(move |_| session.with(|s| s.attempt().assisted && !s.is_solved()));
    let error = Memo::new(move |_| storage.with(BrowserStorage::error));

    let usual = move || {
        let puzzle = puzzle.get();
        let usual = Puzzle::usual(puzzle.rules(), puzzle.disks()).ok()?;
        let address = format!("/{}{}", links::query(&usual), settings.query());
        let copied = RwSignal::new("Copy link");
        let share = move |_| {
            let link = format!(
                "{}/{}{}",
                page::origin(),
                links::query(&puzzle),
                settings.query()
            );
            copied.set(if clipboard::copy(&link) {
                "Link copied"
            } else {
                "Can’t copy"
            });
        };
        (usual != puzzle).then(|| {
            view! {
                <p>
                    "This puzzle has its own start or goal, and its own best. "
                    <a href=address>"Play the usual one"</a> " "
                    <button type="button" on:click=share>{copied}</button>
                </p>
            }
        })
    };
    let bring_back = move |moves: usize| {
        let restore = move |_| {
            state.send(Command::BringBack);
            controls.focus_board();
        };
        view! {
            <p>
                {format!("Your game of {} is safe. ", counted(moves, "move"))}
                <button type="button" on:click=restore>"Bring it back"</button>
            </p>
        }
    };
    let extra_rule = |rule| view! { <p>"Extra rule: " {rule}</p> };
    let warning = |text| view! { <p class="warning" role="alert">{text}</p> };
    let helped = "This game had help, so it can’t set a best. Restart to try for one.";
    view! {
        <div class="notes">
            {move || puzzle.get().rules().extra_rule().map(extra_rule)}
            {move || set_aside.get().map(bring_back)}
            {move || assisted.get().then(|| view! { <p>{helped}</p> })}
            {move || error.get().map(|error| warning(error.text()))}
            {usual}
            <Extras state more />
        </div>
    }
}

#[component]
fn Extras(state: GameState, more: NodeRef<html::Dialog>) -> impl IntoView {
    let GameState {
        session,
        storage,
        settings,
        ..
    } = state;
    let is_coached = Memo::new(move |_| session.with(|session| session.help.is_coached));
    let is_under_way = Memo::new(move |_| session.with(|s| s.attempt().score().moves >= UNDER_WAY));
    // Once offered, the coach stays, so that Restart does not take it from under the pointer.
    let offers_coach = Memo::new(move |before| {
        let has_played = state.best.with(Option::is_some);
        before == Some(&true) || is_coached.get() || is_under_way.get() || has_played
    });
    let is_signed_in = RwSignal::new(false);
    Effect::new(move || is_signed_in.set(storage.with(account::profile).is_some()));
    let solver = move || {
        let rest = session.with(|session| links::onward(session.puzzle(), session.position()));
        format!("/solver{rest}")
    };
    let leave = move || {
        let puzzle = session.with(|session| links::query(session.puzzle()));
        format!("/{puzzle}{}", settings.projected(false).query())
    };
    view! {
        <div class="extras">
            {settings.has_answers().then(|| view! {
                <a href=solver hidden=move || session.with(|s| s.is_solved())>"I’m stuck"</a>
                <button
                    type="button"
                    hidden=move || !is_under_way.get()
                    on:click=move |_| state.review()
                >
                    "Review this game"
                </button>
            })}
            {(settings.has_hints() && settings.has_minimum()).then(|| view! {
                <button
                    type="button"
                    role="switch"
                    hidden=move || !offers_coach.get()
                    aria-checked=move || is_coached.get().to_string()
                    on:click=move |_| state.set_coach(!is_coached.get())
                >
                    "Coach"
                </button>
            })}
            <button
                type="button"
                on:click=move |_| _ = more.get().map(|dialog| dialog.show_modal())
            >
                "More puzzles"
            </button>
            <a href="/scores" hidden=move || !is_signed_in.get()>"Signed in"</a>
            {settings.is_projected.then(|| view! {
                <button type="button" on:click=|_| page::toggle_full_screen()>"Full screen"</button>
                <a href=leave>"Leave projector view"</a>
            })}
        </div>
    }
}
