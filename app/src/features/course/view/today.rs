//! The puzzle of a day, and its result to share.

use leptos::prelude::*;

use super::exercise::{ExerciseBoard, exercise};
use crate::browser::{clipboard, page, time};
use crate::components::stars::stars;
use crate::features::course::Day;
use crate::features::game::Session;
use crate::features::game::view::{Buttons, PlayArea, Status, again_button};
use crate::levels::Guidance;
use crate::storage::{Best, Shelf};
use crate::text::{clock, href, sentences, t};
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
    let warning = |why: String| {
        let text = sentences([why.as_str(), t!(today_shown_instead)]);
        view! { <p class="notice warning" role="alert">{text}</p> }
    };
    let draw = move |day| view! { <Daily day today has_session /> };
    view! {
        {error.map(warning)}
        <div class=named.is_none().then_some("drawn-later")>{move || day.get().map(draw)}</div>
    }
}

#[component]
fn Daily(day: Day, today: RwSignal<Option<Day>>, has_session: bool) -> impl IntoView {
    let driver = exercise(day.puzzle(), Shelf::Day, Guidance::Nothing, has_session);
    let minimum = driver.session.with_untracked(Session::minimum);
    let again =
        move |win| view! { <div class="win controls">{again_button(driver, win, false)}</div> };
    let difficulty = day.difficulty();
    let is_other_day = move || today.get().is_some_and(|today| today != day);
    view! {
        <div class="card exercise">
            <PlayArea driver is_main=true>
                <header>
                    <p class="trail">{day.in_words()}</p>
                    <div class="title">
                        <h1>{t!(today_name)}</h1>
                        <span class="difficulty" style=format!("--difficulty:{difficulty}")>
                            {t!(today_hardness, difficulty)}
                        </span>
                    </div>
                    <p class="mission">{t!(today_mission)}</p>
                </header>
                <ExerciseBoard driver shows_minimum=true />
                <Status driver />
                {move || driver.best.get().map(|best| view! { <Share day best minimum /> })}
                {move || driver.win.get().map(again)}
                <Buttons driver />
                <div class="notes">{driver.warning()}</div>
            </PlayArea>
        </div>
        <nav class="days" aria-label=t!(today_other_days)>
            {day.previous().map(|day| view! { <a href=day.address()>{t!(today_day_before)}</a> })}
            <a href=href("/today") hidden=move || !is_other_day()>{t!(today_back_to_today)}</a>
            <p>{t!(today_week_gets_harder)}</p>
        </nav>
    }
}

#[component]
fn Share(day: Day, best: Best, minimum: u128) -> impl IntoView {
    let (moves, time) = (best.score().moves, clock(best.millis));
    let summary = t!(today_best, moves, time);
    let (said, uncopied) = (RwSignal::new(""), RwSignal::new(None));
    let copy = move |_| {
        let result = day.result(&best, minimum, &page::origin());
        let is_copied = clipboard::copy(&result);
        uncopied.set((!is_copied).then_some(result));
        said.set(match is_copied {
            true => t!(today_copied),
            false => t!(today_not_copied),
        });
    };
    view! {
        <div class="day-result">
            <p>{stars(hanoi::game::stars(moves, minimum))} " " {summary}</p>
            <button type="button" class="main" on:click=copy>{t!(today_copy)}</button>
            <small aria-live="polite">{said}</small>
            {move || uncopied.get().map(|result| view! { <pre>{result}</pre> })}
        </div>
    }
}
