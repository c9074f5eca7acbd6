//! Under the buttons: what is worth knowing about this game only now and then.

use hanoi::Puzzle;
use leptos::prelude::*;

use super::course_link::course_link;
use super::play_area::Controls;
use super::state::GameState;
use crate::browser::{clipboard, page};
use crate::components::board::input::Command;
use crate::features::game::Offer;
use crate::storage::account::Account;
use crate::text::counted;
use crate::urls::links;

/// Review, the coach and a set-aside game are offered only from this many moves, to spare a
/// newcomer.
const UNDER_WAY: usize = 4;

#[component]
pub fn Notes(state: GameState, controls: Controls, shows_more: RwSignal<bool>) -> impl IntoView {
    let GameState {
        session, settings, ..
    } = state;
    let puzzle = Memo::new(move |_| session.with(|session| *session.puzzle()));
    let offer = Memo::new(move |_| {
        let (offer, played) = session.with(|s| (s.offer, s.attempt().score().moves));
        // Once the new game has overtaken it, the old one is only under More puzzles.
        offer.filter(|&offer| !matches!(offer, Offer::SetAside(n) if n < UNDER_WAY || n <= played))
    });
    let assisted = Memo::new(move |_| session.with(|s| s.attempt().assisted && !s.is_solved()));
    // After a win, the link is among its buttons.
    let course = Memo::new(move |_| state.course.get().filter(|_| !session.read().is_solved()));
    let warning = Memo::new(move |_| state.profile.warning());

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
    let choice = move |name: &'static str, command: Command| {
        let choose = move |_| {
            state.send(command);
            controls.focus_board();
        };
        view! { " " <button type="button" on:click=choose>{name}</button> }
    };
    let offered = move |offer: Offer| {
        let (text, yes, no) = match offer {
            Offer::SetAside(moves) => {
                let moves = counted(moves, "move");
                (
                    format!("Your game of {moves} is safe."),
                    "Bring it back",
                    None,
                )
            }
            Offer::Unclaimed(_) => (
                "Is that game yours?".into(),
                "Yes, carry on",
                Some("No, start mine"),
            ),
        };
        view! {
            <p>
                {text} " "
                <span class="together">
                    {choice(yes, Command::BringBack)} {no.map(|no| choice(no, Command::Restart))}
                </span>
            </p>
        }
    };
    let extra_rule = |rule| view! { <p>"Extra rule: " {rule}</p> };
    let alert = |text| view! { <p class="warning" role="alert">{text}</p> };
    let helped = "This game had help, so it can’t set a best. Restart to try for one.";
    view! {
        <div class="notes">
            {move || offer.get().map(offered)}
            {move || puzzle.get().rules().extra_rule().map(extra_rule)}
            {move || assisted.get().then(|| view! { <p>{helped}</p> })}
            {move || warning.get().map(alert)}
            {usual}
            <Extras state shows_more />
            {move || course.get().map(course_link)}
        </div>
    }
}

#[component]
fn Extras(state: GameState, shows_more: RwSignal<bool>) -> impl IntoView {
    let GameState {
        session, settings, ..
    } = state;
    let is_coached = Memo::new(move |_| session.with(|session| session.help.is_coached));
    let is_under_way = Memo::new(move |_| session.with(|s| s.attempt().score().moves >= UNDER_WAY));
    // Once offered, the coach stays, so that Restart does not take it from under the pointer.
    let offers_coach = Memo::new(move |before| {
        let has_played = state.best.with(Option::is_some);
        before == Some(&true) || is_coached.get() || is_under_way.get() || has_played
    });
    let account = move || match state.profile.status.get() {
        Account::Guest => None,
        Account::Unconfirmed | Account::SignedIn => Some("Signed in"),
        Account::Deleting => Some("Deleting your profile"),
        Account::Lapsed => Some("Sign in again"),
    };
    let has_full_screen = RwSignal::new(true);
    Effect::new(move || has_full_screen.set(page::has_full_screen()));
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
                <a
                    href=solver
                    hidden=move || session.with(|s| s.is_solved())
                    on:click=move |_| state.mark_hinted()
                >
                    "I’m stuck"
                </a>
                <button
                    type="button"
                    hidden=move || !is_under_way.get() || session.with(|s| s.is_solved())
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
                on:click=move |_| shows_more.set(true)
            >
                "More puzzles"
            </button>
            {settings.has_answers().then(|| view! {
                <a href="/scores" hidden=move || account().is_none()>{account}</a>
            })}
            {settings.is_projected.then(|| view! {
                <button
                    type="button"
                    hidden=move || !has_full_screen.get()
                    on:click=|_| page::toggle_full_screen()
                >
                    "Full screen"
                </button>
                <a href=leave>"Leave projector view"</a>
            })}
        </div>
    }
}
