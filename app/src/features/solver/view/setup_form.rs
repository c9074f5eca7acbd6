//! Where the start and the goal are chosen.

use hanoi::{Disk, MAX_DISKS, Position, Puzzle};
use leptos::prelude::*;

use super::position_editor::PositionEditor;
use super::state::SolverState;
use crate::components::form::Form;
use crate::features::solver::Setup;
use crate::text::counted;

#[component]
pub fn SetupForm(state: SolverState, is_open: bool) -> impl IntoView {
    let SolverState { setup, puzzle, .. } = state;
    let form = Form {
        fields: Signal::derive(move || setup.get().fields),
        errors: Signal::derive(move || setup.get().reading.err().into_iter().collect()),
        on_input: Callback::new(move |(name, text)| state.change(|s| s.with_text(name, text))),
    };
    let stepper = move |name: &'static str, sign: &'static str, change: i8| {
        let wanted = move || {
            let disks: Disk = puzzle.get().disks().saturating_add_signed(change);
            Some(disks).filter(|disks| (1..=MAX_DISKS).contains(disks))
        };
        let choose = move |_| {
            if let Some(disks) = wanted() {
                form.on_input.run(("disks", disks.to_string()));
            }
        };
        view! {
            <button
                type="button"
                class="stepper needs-script"
                aria-label=name
                aria-disabled=move || wanted().is_none().then_some("true")
                on:click=choose
            >
                {sign}
            </button>
        }
    };
    let rules = Memo::new(move |_| puzzle.get().rules());
    let end = move |name, title: &'static str, label, of: fn(&Puzzle) -> &Position| {
        let position = Memo::new(move |_| *of(&puzzle.get()));
        let on_change = Callback::new(move |position| {
            state.change(|setup: &Setup| setup.with_position(name, position));
        });
        view! {
            <fieldset>
                <legend>{title}</legend>
                <PositionEditor name rules position on_change />
                {form.area(name, label, if name == "to" { "The last tower" } else { "A" })}
            </fieldset>
        }
    };
    view! {
        <details class="card setup" open=is_open>
            <summary>"Set up the disks"</summary>
            <form action="/solver" on:submit=|event| event.prevent_default()>
                <input type="hidden" name="shown" value=move || puzzle.get().disks() />
                <div class="count-row">
                    {form.line("disks", "Disks", "numeric", "3")}
                    {stepper("Remove a disk", "−", -1)}
                    {stepper("Add a disk", "+", 1)}
                    {form.rules(8)}
                    <p class="help needs-script">
                        "Tap any disk, then the tower it belongs on. Any order is fine."
                    </p>
                </div>
                <div class="ends">
                    {end("from", "Start", "Or type the start", Puzzle::start)}
                    {end("to", "Goal", "Or type the goal", Puzzle::goal)}
                </div>
                <p class="help">
                    "Type one letter for a whole stack, or each tower’s disks from the bottom up, \
                     like "
                    <code>"A: 5 4 3 | B: 2 | C: 1"</code> "."
                </p>
                <button class="main without-script">"Solve it"</button>
                <a
                    class="button main to-answer needs-script"
                    href="#answer"
                    hidden=move || !state.is_answered()
                >
                    {move || format!("See the {}", counted(state.playback.length(), "move"))}
                </a>
            </form>
        </details>
    }
}
