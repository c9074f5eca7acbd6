//! One board, to set up and to follow the answer on; or one large move at a time.

use leptos::{either::Either, prelude::*};

use super::choices::Choices;
use super::export::ExportMoves;
use super::large::LargeView;
use super::listing::Listing;
use super::next_move::NextMove;
use super::options::Options;
use super::position_editor::{Editor, PositionEditor};
use super::state::SolverState;
use crate::browser::{page, time};
use crate::components::board::{Scene, key_events};
use crate::components::long_number::breakable;
use crate::components::playback::{Speed, travel_style};
use crate::features::solver::{Setup, read_step};
use crate::storage::{BrowserStorage, games};
use crate::text::counted;
use crate::urls::Fields;
use crate::urls::links::{self, Begin};

#[component]
pub fn SolverTool(fields: Fields) -> impl IntoView {
    let state = SolverState::new(Setup::new(fields.clone()));
    let playback = state.playback;
    let step = untrack(|| read_step(fields.get("step"), playback.length()));
    let is_sound = step.is_ok() && state.setup.read_untracked().errors().is_empty();
    let is_large = is_sound && fields.get("view") == "large";
    let bad_step = if step.is_ok() { "" } else { fields.get("step") }.to_owned();
    playback.go_to(step.unwrap_or(0));
    page::follow_query(move || state.query(is_large));
    page::follow_title(move || Some(state.answer.read().title()));
    Effect::new(move || key_events::on_arrows(move |forward| playback.step(forward)));

    Effect::new(move || {
        let (rest, mut storage) = (state.puzzle.get_untracked(), BrowserStorage::default());
        games::mark_hinted(&mut storage, &rest, time::date());
    });

    if is_large {
        return Either::Left(view! { <LargeView state /> });
    }
    Either::Right(view! {
        <Desk state />
        <Options state bad_step is_open=!is_sound />
        <Listing state />
    })
}

#[component]
fn Desk(state: SolverState) -> impl IntoView {
    let SolverState {
        playback,
        puzzle,
        setup,
        names,
        ..
    } = state;
    let scene = Memo::new(move |_| match state.is_answered() {
        true => playback.timeline().scene(playback.made()),
        false => Scene::still(&puzzle.get(), *puzzle.get().start()),
    });
    // The board as it stands becomes the start, whichever step it was showing.
    let editor = Editor::new(scene, move |position| {
        playback.go_to(0);
        state.change(|setup| setup.with_position("from", position));
    });
    let notes = move || {
        let notes = setup.get().reading.map_or(Vec::new(), |read| read.notes);
        let note = |note| view! { <p class="notice">{note}</p> };
        notes.into_iter().map(note).collect_view()
    };
    let is_asking = Memo::new(move |_| editor.asked().is_some());
    let ask_again = move |_| editor.ask_from(editor.asked().map_or(0, |disk| disk + 1));
    let pace = move || playback.speed.filter(|_| playback.is_playing());
    view! {
        {notes}
        <section
            class=move || if is_asking.get() { "card desk setting-up" } else { "card desk" }
            aria-label="Your disks, and the next move"
            style=move || travel_style(pace().map(|speed: RwSignal<Speed>| speed.get()))
        >
            <div class="arrangement">
                <Choices state editor />
                <PositionEditor editor names idle="Tap a number to set up, or drag a disk." />
            </div>
            <p class="notice" hidden=move || state.is_answered()>
                {move || match state.is_read() {
                    true => "Searching…",
                    false => "The puzzle needs a fix, which is marked in More options.",
                }}
            </p>
            <div class="answer" id="answer" hidden=move || !state.is_answered()>
                <NextMove state is_provisional=is_asking />
                <div class="controls" hidden=move || !is_asking.get()>
                    <button type="button" on:click=ask_again>"Back"</button>
                    <button type="button" on:click=move |_| editor.ask_from(0)>
                        "The rest are right"
                    </button>
                </div>
                <form class="controls" action="/solver#answer" hidden=is_asking>
                    {state.hidden_fields()}
                    {playback.button("", "Back", move || playback.made().saturating_sub(1))}
                    {playback.button("main", "Next", move || playback.made() + 1)}
                    <button type="button" class="needs-script" on:click=move |_| playback.toggle()>
                        {move || if playback.is_playing() { "Pause" } else { "Play" }}
                    </button>
                </form>
                <Total state />
                <Onward state />
            </div>
        </section>
    }
}

#[component]
fn Total(state: SolverState) -> impl IntoView {
    let claim = move || match state.answer.read().solution.is_proved() {
        true => "No solution is shorter.",
        false => hanoi::words::BEST_KNOWN,
    };
    view! {
        <header class="total">
            <h2>{move || breakable(&counted(state.playback.length(), "move"))}</h2>
            <p>{claim} " " {move || state.puzzle.get().rules().extra_rule()}</p>
        </header>
    }
}

#[component]
fn Onward(state: SolverState) -> impl IntoView {
    let playback = state.playback;
    let play = move || {
        let here = playback.timeline().scene(playback.made()).position;
        links::play_from(&state.puzzle.get(), &here, Begin::Back)
    };
    view! {
        <div class="next-steps">
            <a href=move || format!("/solver{}", state.query(true))>"One move at a time"</a>
            <a class="needs-script" href=play hidden=move || play().is_none()>"Play from here"</a>
            <ExportMoves state />
        </div>
    }
}
