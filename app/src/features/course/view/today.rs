//! The puzzle of a day, and its result to share.

use leptos::prelude::*;

use super::exercise::{Exercise, ExerciseBoard, ExerciseButtons};
use crate::browser::{clipboard, page, time};
use crate::components::stars::stars;
use crate::features::course::Day;
use crate::features::game::view::{PlayArea, Status, again_button};
use crate::features::game::{SavedGames, Session};
use crate::storage::Best;
use crate::text::{clock, counted};
use crate::urls::Fields;

/// With no date in `fields`, it waits for the browser to say what day it is.
#[component]
pub fn Today(fields: Fields, has_session: bool) -> impl IntoView {
    let (named, error) = match Day::read(&fields) {
        Ok(named) => (named, None),
        Err(error) => (None, Some(error.why)),
    };
    let today = RwSignal::new(None);
    Effect::new(move || today.set(Day::new(time::today())));
    let day = Memo::new(move |_| named.or(today.get()));
    let warning = |why| {
        view! { <p class="notice warning" role="alert">{why} " Here is today’s puzzle instead."</p> }
    };
    let draw = move |day| view! { <Daily day today has_session /> };
    view! {
        {error.map(warning)}
        <div class=named.is_none().then_some("drawn-later")>{move || day.get().map(draw)}</div>
    }
}

#[component]
fn Daily(day: Day, today: RwSignal<Option<Day>>, has_session: bool) -> impl IntoView {
    let exercise = Exercise::new(day.puzzle(), Some(SavedGames::apart()), has_session);
    let (session, controls) = (exercise.session, exercise.controls());
    let minimum = session.with_untracked(Session::minimum);
    let win = Memo::new(move |_| session.with(Session::win));
    let again =
        move |win| view! { <div class="win controls">{again_button(controls, win, false)}</div> };
    let difficulty = day.difficulty();
    let is_other_day = move || today.get().is_some_and(|today| today != day);
    view! {
        <div class="card exercise">
            <PlayArea controls is_main=true>
                <header>
                    <p class="trail">{day.in_words()}</p>
                    <div class="title">
                        <h1>"Puzzle of the day"</h1>
                        <span class="difficulty" style=format!("--difficulty:{difficulty}")>
                            {format!("Hardness {difficulty} of 7")}
                        </span>
                    </div>
                    <p class="mission">"Everyone gets this scramble. Can you find the shortest way?"</p>
                </header>
                <ExerciseBoard exercise controls shows_minimum=true />
                <Status message=controls.message() />
                {move || exercise.best.get().map(|best| view! { <Share day best minimum /> })}
                {move || win.get().map(again)}
                <ExerciseButtons exercise controls />
            </PlayArea>
        </div>
        <nav class="days" aria-label="Other days">
            {day.previous().map(|day| view! { <a href=day.address()>"The day before"</a> })}
            <a href="/today" hidden=move || !is_other_day()>"Today’s puzzle"</a>
            <p>"Monday’s is the easiest, and Sunday’s is the hardest."</p>
        </nav>
    }
}

#[component]
fn Share(day: Day, best: Best, minimum: u128) -> impl IntoView {
    let (moves, time) = (best.score().moves, clock(best.millis));
    let summary = format!("Your best: {} in {time}", counted(moves, "move"));
    let (said, uncopied) = (RwSignal::new(""), RwSignal::new(None));
    let copy = move |_| {
        let result = day.result(&best, minimum, &page::origin());
        let is_copied = clipboard::copy(&result);
        uncopied.set((!is_copied).then_some(result));
        said.set(match is_copied {
            true => "Copied. It gives none of your moves away.",
            false => "This browser would not copy it, so here it is.",
        });
    };
    view! {
        <div class="day-result">
            <p>{stars(hanoi::game::stars(moves, minimum))} " " {summary}</p>
            <button type="button" class="main" on:click=copy>"Copy result"</button>
            <small aria-live="polite">{said}</small>
            {move || uncopied.get().map(|result| view! { <pre>{result}</pre> })}
        </div>
    }
}
