//! What only some visitors need, folded away.

use leptos::{html, prelude::*};

use super::position_editor::{Editor, PositionEditor};
use super::state::SolverState;
use crate::browser::page;
use crate::components::board::Scene;
use crate::components::form::Form;
use crate::features::solver::read_step;
use crate::urls::Fields;

/// The last two are the buttons on the left, top and right of a game controller.
const NAMES: [&str; 5] = [
    "A, B, C",
    "left, middle, right",
    "1, 2, 3",
    "X, Y, B",
    "□, △, ○",
];

/// `bad_step` is what the address asked for, if the solution has no such step.
#[component]
pub fn Options(state: SolverState, bad_step: String, is_open: bool) -> impl IntoView {
    let SolverState {
        setup,
        puzzle,
        names,
        ..
    } = state;
    let form = Form {
        fields: Signal::derive(move || setup.get().fields),
        errors: Signal::derive(move || setup.read().errors()),
        on_input: Callback::new(move |(name, text)| state.change(|s| s.with_text(name, text))),
        autocomplete: Some("off"),
    };
    let fold = NodeRef::<html::Details>::new();
    Effect::new(move || {
        if let Some(fold) = fold.get().filter(|_| !state.is_read()) {
            fold.set_open(true);
        }
    });
    let goal = Memo::new(move |_| Scene {
        goal: None,
        ..Scene::still(&puzzle.get(), *puzzle.get().goal())
    });
    let editor = Editor::new(goal, move |goal| {
        state.change(|s| s.with_position("to", goal))
    });
    let preset = move |text: &'static str| {
        let value = if text == NAMES[0] { "" } else { text };
        let is_chosen = move || names.read().to_string() == value.replace(' ', "");
        view! {
            <button
                type="button"
                class="chip"
                aria-pressed=move || is_chosen().to_string()
                on:click=move |_| form.on_input.run(("names", value.into()))
            >
                {text}
            </button>
        }
    };
    view! {
        <details class="card options" open=is_open node_ref=fold>
            <summary>"More options"</summary>
            <form action="/solver#answer" on:submit=|event| event.prevent_default()>
                <input type="hidden" name="shown" value=move || puzzle.get().disks() />
                <div class="naming">
                    {form.line("names", "Names for the towers", "text", NAMES[0])}
                    <div
                        class="chips needs-script"
                        hidden=move || puzzle.get().rules().tower_count() != 3
                    >
                        {NAMES.map(preset)}
                        <small class="help">"The last two are for game controllers."</small>
                    </div>
                </div>
                <div>
                    <div class="field-row">
                        {form.line("disks", "Disks", "numeric", "3")} {form.rules(8)}
                    </div>
                    {form.area("from", "Type the start", "A")}
                    {form.area("to", "Type the goal", "The last tower")}
                    <p class="help">
                        "Type one letter for a whole stack, or each tower’s disks from the bottom \
                         up, like "
                        <code>"A: 5 4 3 | B: 2 | C: 1"</code> "."
                    </p>
                </div>
                <div>
                    <fieldset class="needs-script">
                        <legend>"The goal"</legend>
                        <PositionEditor editor names idle="Drag any disk to scatter the goal." />
                    </fieldset>
                </div>
                <button class="main without-script">"Solve it"</button>
            </form>
            <GoTo state bad_step />
        </details>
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
        if let Ok(step) = step() {
            playback.go_to(step);
            page::reveal(".desk");
        }
    };
    // A phone's number pad has no key for a power.
    view! {
        <form class="go-to" action="/solver#answer" hidden=move || !state.is_answered() on:submit=go>
            {state.hidden_fields()}
            {form.line("step", "Go to move", "text", "")}
            <button>"Go"</button>
        </form>
    }
}
