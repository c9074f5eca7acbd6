//! The shortest solution: its length, its player and its table.

use hanoi::{Position, Puzzle};
use leptos::prelude::*;

use super::export::ExportMoves;
use super::state::SolverState;
use crate::components::form::Form;
use crate::components::playback::{MoveTable, Pager, Player, SeekBar};
use crate::features::solver::read_step;
use crate::text::{counted, stacks};
use crate::urls::Fields;
use crate::urls::links;
use crate::urls::links::Begin;

/// `bad_step` is what the address asked for, if the solution has no such step.
#[component]
pub fn Answer(state: SolverState, bad_step: String) -> impl IntoView {
    let SolverState {
        playback,
        puzzle,
        setup,
        ..
    } = state;
    let notes = move || {
        let notes = setup
            .get()
            .reading
            .map_or(Vec::new(), |reading| reading.notes);
        notes
            .into_iter()
            .map(|note| view! { <p class="notice">{note}</p> })
            .collect_view()
    };
    let described = move |of: fn(&Puzzle) -> &Position| {
        move || {
            let puzzle = puzzle.get();
            match of(&puzzle).single_tower() {
                Some(tower) => format!("{} on {tower}", counted(puzzle.disks(), "disk")),
                None if puzzle.disks() == 0 => "no disks".into(),
                None => stacks(puzzle.rules(), of(&puzzle)),
            }
        }
    };
    let play = move || {
        let here = playback.timeline().scene(playback.made()).position;
        links::play_from(&puzzle.get(), &here, Begin::Back)
    };
    view! {
        <p class="notice" hidden=move || state.is_answered()>
            {move || match state.is_read() {
                true => "Searching…",
                false => "Fix the puzzle above to see the moves.",
            }}
        </p>
        <section class="card answer" aria-labelledby="answer" hidden=move || !state.is_answered()>
            {notes}
            <header>
                <h2 id="answer" aria-live="polite">{move || counted(playback.length(), "move")}</h2>
                <p>
                    {move || match state.solved.with(|solved| solved.solution.is_proved()) {
                        true => "No solution is shorter.",
                        false => hanoi::words::BEST_KNOWN,
                    }}
                    " " {move || puzzle.get().rules().extra_rule()}
                </p>
                <div class="controls">
                    <a class="button" href=move || format!("/solver{}", state.query(true))>
                        "One move at a time"
                    </a>
                    <a class="button needs-script" href=play hidden=move || play().is_none()>
                        "Play from here"
                    </a>
                </div>
                <dl>
                    <dt>"Start"</dt>
                    <dd>{described(Puzzle::start)}</dd>
                    <dt>"Goal"</dt>
                    <dd>{described(Puzzle::goal)}</dd>
                </dl>
            </header>
            <div class="watch">
                <div class="screen">
                    <form action="/solver#answer">
                        {state.hidden_fields()}
                        <Player playback />
                        <SeekBar playback />
                    </form>
                    <GoTo state bad_step />
                </div>
                <form
                    class="listing"
                    id="moves"
                    action="/solver#moves"
                    hidden=move || playback.length() == 0
                >
                    {state.hidden_fields()}
                    <MoveTable playback remarks="Why" />
                    <Pager playback />
                </form>
            </div>
            <ExportMoves state />
        </section>
    }
}

#[component]
fn GoTo(state: SolverState, bad_step: String) -> impl IntoView {
    let playback = state.playback;
    let mut first = Fields::default();
    first.set("step", bad_step);
    let fields = RwSignal::new(first);
    let step = move || fields.with(|fields| read_step(fields.get("step"), playback.length()));
    let form = Form::live(
        fields,
        Signal::derive(move || step().err().into_iter().collect()),
    );
    let go = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        step().into_iter().for_each(|step| playback.go_to(step));
    };
    view! {
        <form class="go-to" action="/solver#answer" on:submit=go>
            {state.hidden_fields()}
            {form.line("step", "Go to move", "numeric", "")}
            <button>"Go"</button>
        </form>
    }
}
