//! The calculator's components.

mod answers;
mod tables;

use leptos::prelude::*;

use super::{DEFAULTS, PARAMETERS, Question, UNITS, unit_named};
use crate::browser::page;
use crate::components::form::Form;
use crate::urls::Fields;
use answers::{Finishable, Moves};
use tables::{DiskShares, Growth, Variants};

const STACKS: &[(&str, &str)] = &[
    ("8 disks", "8"),
    ("20 disks", "20"),
    ("The legend’s 64", "64"),
];
const RATES: &[(&str, &str)] = &[
    ("A child", "0.2"),
    ("One a second", "1"),
    ("A champion", "3"),
    ("A computer", "1,000,000,000"),
];

#[component]
pub fn Calculator(fields: Fields) -> impl IntoView {
    let mut first = fields;
    for (name, text) in DEFAULTS {
        if first.filled(name).is_none() {
            first.set(name, text);
        }
    }
    let fields = RwSignal::new(first);
    let question = Memo::new(move |_| fields.with(Question::read));
    let form = Form::live(
        fields,
        Signal::derive(move || question.with(Question::errors)),
    );
    page::follow_query(move || fields.with(|fields| fields.query(&PARAMETERS)));

    let unit = move |(name, _): (&str, u128)| {
        let is_chosen =
            unit_named(&untrack(|| form.text("unit"))).is_some_and(|unit| unit.0 == name);
        view! { <option selected=is_chosen>{format!("{name}s")}</option> }
    };
    view! {
        <form class="calculator" action="/calculator" on:submit=|event| event.prevent_default()>
            // Enter presses the first button in a form, which must not be a preset.
            <button class="unseen" tabindex="-1" aria-hidden="true"></button>
            <div class="card asking">
                <div>
                    {form.line("disks", "Disks", "numeric", "3")}
                    <Presets form name="disks" choices=STACKS />
                </div>
                <div>
                    {form.line("rate", "Moves a second", "decimal", "1")}
                    <Presets form name="rate" choices=RATES />
                </div>
                <button class="main without-script">"Calculate"</button>
            </div>
            <Moves question />
            <div class="card asking">
                <div class="field-row">{form.rules(8)}</div>
                <button class="without-script">"Use these"</button>
            </div>
            <section class="card">
                <h2>"How many disks can I finish?"</h2>
                <div class="time-row">
                    {form.line("time", "Time you have", "decimal", "1")}
                    <select
                        name="unit"
                        aria-label="Unit of time"
                        autocomplete="off"
                        on:change=move |event| {
                            form.on_input.run(("unit", event_target_value(&event)))
                        }
                    >
                        {UNITS.map(unit)}
                    </select>
                    <button class="without-script">"Find out"</button>
                </div>
                <Finishable question />
            </section>
            <Growth question />
            <Variants question />
            <DiskShares question />
        </form>
    }
}

/// Buttons that fill in one field. Without a script they submit the form. They come later in it
/// than the field, so their value is the one that counts.
#[component]
fn Presets(
    form: Form,
    name: &'static str,
    choices: &'static [(&'static str, &'static str)],
) -> impl IntoView {
    let choice = move |&(label, text): &(&'static str, &'static str)| {
        view! {
            <button
                class="chip"
                name=name
                value=text
                aria-pressed=move || (form.text(name) == text).to_string()
                on:click=move |event| {
                    event.prevent_default();
                    form.on_input.run((name, text.into()));
                }
            >
                {label}
            </button>
        }
    };
    view! { <div class="chips">{choices.iter().map(choice).collect_view()}</div> }
}
