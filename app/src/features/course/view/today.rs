//! The puzzle of a day, and its result to share.

use leptos::prelude::*;

use super::exercise::{ExerciseBoard, exercise};
use crate::browser::{clipboard, page, time};
use crate::components::stars::stars;
use crate::features::course::Day;
use crate::features::game::Session;
use crate::features::game::view::{Buttons, Driver, PlayArea, Status, again_button};
use crate::levels::Guidance;
use crate::storage::{Best, Shelf};
use crate::text::{clock, href, sentences, t};
use crate::urls::Fields;

/// A computer that wakes from sleep sends no event, so the date is read this often.
const CALENDAR_MILLIS: u64 = 5000;

/// With no date in `fields`, it waits for the browser to say what day it is.
#[component]
pub fn Today(fields: Fields, has_session: bool) -> impl IntoView {
    let (named, error) = match Day::read(&fields) {
        Ok(named) => (named, None),
        Err(error) => (None, Some(error.why)),
    };
    let first = RwSignal::new(named);
    if named.is_none() {
        Effect::new(move || first.set(Day::new(time::today())));
    }
    let warning = |why: String| {
        let text = sentences([why.as_str(), t!(today_shown_instead)]);
        view! { <p class="notice warning" role="alert">{text}</p> }
    };
    let draw = move |first| view! { <Daily first is_named=named.is_some() has_session /> };
    view! {
        {error.map(warning)}
        <div class=named.is_none().then_some("drawn-later")>{move || first.get().map(draw)}</div>
    }
}

/// When the date changes, it opens the new day's puzzle, unless that would take a game away.
fn follow_calendar(
    driver: Driver,
    day: RwSignal<Day>,
    today: RwSignal<Option<Day>>,
    is_named: bool,
) {
    let look = move |is_back: bool| {
        let now = Day::new(time::today());
        if now != today.get_untracked() {
            today.set(now);
        }
        let Some(now) = now.filter(|&now| !is_named && now != day.get_untracked()) else {
            return;
        };
        let is_free = |it: &Session| it.attempt().length() == 0 || is_back && it.is_solved();
        if driver.session.with_untracked(is_free) {
            day.set(now);
            driver.open(now.puzzle(), driver.config());
            page::replace_query(&href("/today"));
        } else {
            // A reload must find this game, and not the new day's.
            page::replace_query(&day.get_untracked().address());
        }
    };
    Effect::new(move || {
        untrack(|| look(false));
        page::on_hidden(move |is_hidden| _ = (!is_hidden).then(|| look(true)));
    });
    time::repeat(|| Some(CALENDAR_MILLIS), move || look(false));
}

#[component]
fn Daily(first: Day, is_named: bool, has_session: bool) -> impl IntoView {
    let driver = exercise(first.puzzle(), Shelf::Day, Guidance::Nothing, has_session);
    let (day, today) = (RwSignal::new(first), RwSignal::new(None));
    follow_calendar(driver, day, today, is_named);
    let again =
        move |win| view! { <div class="win controls">{again_button(driver, win, false)}</div> };
    let share = move |best| {
        let minimum = driver.session.with_untracked(Session::minimum);
        view! { <Share day=day.get_untracked() best minimum /> }
    };
    let difficulty = move || day.get().difficulty();
    let is_other_day = move || today.get().is_some_and(|today| today != day.get());
    // The offer takes the mission's place, so that the board stays under the player's finger.
    let mission = move || match !is_named && is_other_day() {
        true => view! { {t!(today_new_day)} " " <a href=href("/today")>{t!(today_play_new)}</a> }
            .into_any(),
        false => t!(today_mission).into_any(),
    };
    let day_before = |day: Day| view! { <a href=day.address()>{t!(today_day_before)}</a> };
    view! {
        <div class="card exercise">
            <PlayArea driver is_main=true>
                <header>
                    <p class="trail">{move || day.get().in_words()}</p>
                    <div class="title">
                        <h1>{t!(today_name)}</h1>
                        <span class="difficulty" style=move || format!("--difficulty:{}", difficulty())>
                            {move || t!(today_hardness, difficulty = difficulty())}
                        </span>
                    </div>
                    <p class="mission" aria-live="polite">{mission}</p>
                </header>
                <ExerciseBoard driver shows_minimum=true />
                <Status driver />
                {move || driver.best.get().map(share)}
                {move || driver.win.get().map(again)}
                <Buttons driver />
                <div class="notes">{driver.warning()}</div>
            </PlayArea>
        </div>
        <nav class="days" aria-label=t!(today_other_days)>
            {move || day.get().previous().map(day_before)}
            <a href=href("/today") hidden=move || !is_named || !is_other_day()>
                {t!(today_back_to_today)}
            </a>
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
