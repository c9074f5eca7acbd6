//! The calculator's components.

mod answers;
mod tables;

use hanoi::Rules;
use leptos::prelude::*;

use super::{PARAMETERS, PRESETS, Question, RATE_UNITS, Rate, UNITS, filled_in, unit_named};
use crate::browser::page;
use crate::components::form::Form;
use crate::urls::Fields;
use answers::{Finishable, Moves, Time};
use tables::{DiskShares, GrowthChart, GrowthTable, Variants, growth};

const STACKS: [(&str, &str); 3] = [
    ("8 disks", "8"),
    ("20 disks", "20"),
    ("The legend’s 64", "64"),
];

#[component]
pub fn Calculator(fields: Fields) -> impl IntoView {
    let has_other_rules = fields.puzzle().read_rules() != Ok(Rules::CLASSIC);
    let fields = RwSignal::new(filled_in(fields));
    let question = Memo::new(move |_| fields.with(Question::read));
    let bars = Memo::new(move |_| question.with(growth).unwrap_or_default());
    let form = Form::live(
        fields,
        Signal::derive(move || question.with(Question::errors)),
    );
    page::follow_query(move || fields.with(|fields| fields.query(&PARAMETERS)));
    page::follow_title(move || question.read().title());

    let stack = move |(label, disks): (&'static str, &'static str)| {
        let is_chosen = Signal::derive(move || form.text("disks") == disks);
        preset(fields, label, ("disks", disks), is_chosen)
    };
    let per = Signal::derive(move || Rate::unit(&form.text("per")).map(|unit| unit.0.to_owned()));
    let player = move |(name, rate, unit): (&'static str, &'static str, &'static str)| {
        let is_chosen = move || form.text("rate") == rate && per.read().as_deref() == Some(unit);
        preset(fields, name, ("player", name), Signal::derive(is_chosen))
    };
    let unit =
        Signal::derive(move || unit_named(&form.text("unit")).map(|unit| format!("{}s", unit.0)));
    let rate_units = RATE_UNITS
        .map(|(per, name, _)| (per.into(), name.into()))
        .into();
    let time_units = UNITS
        .map(|(name, _)| (format!("{name}s"), format!("{name}s")))
        .into();
    view! {
        <form class="calculator" action="/calculator" on:submit=|event| event.prevent_default()>
            // Enter presses the first button in a form, which must not be a preset.
            <button class="unseen" tabindex="-1" aria-hidden="true"></button>
            <section class="card result" aria-label="The answer">
                <div class="how-many">
                    <div class="asking">
                        {form.line("disks", "Disks", "numeric", "3")}
                        <button class="main without-script">"Calculate"</button>
                        <div class="chips">{STACKS.map(stack)}</div>
                    </div>
                    <Moves question />
                </div>
                <div class="how-long" id="time">
                    <Time question />
                    <div class="time-row">
                        {form.line("rate", "Speed", "decimal", "1")}
                        {unit_list(form, "per", "Unit of speed", rate_units, per)}
                    </div>
                    <div class="chips">
                        {PRESETS.map(player)}
                        <button class="chip without-script" formaction="/calculator#time">
                            "Use this speed"
                        </button>
                    </div>
                </div>
                <GrowthChart question bars />
                <details class="other-rules" open=has_other_rules>
                    <summary>"More towers, or other rules"</summary>
                    <div class="field-row">{form.rules(8)}</div>
                    <button class="without-script">"Use these"</button>
                </details>
            </section>
            <section class="card" id="finish">
                <h2>"How many disks can I finish?"</h2>
                <div class="time-row">
                    {form.line("time", "Time you have", "decimal", "1")}
                    {unit_list(form, "unit", "Unit of time", time_units, unit)}
                    <button class="without-script" formaction="/calculator#finish">"Find out"</button>
                </div>
                <Finishable question />
            </section>
            <GrowthTable question bars />
            <Variants question />
            <DiskShares question />
        </form>
    }
}

/// A button that sets one field. Without a script it submits the form. It comes later in that than
/// the field, so its value is the one that counts.
fn preset(
    fields: RwSignal<Fields>,
    label: &'static str,
    (name, value): (&'static str, &'static str),
    is_chosen: Signal<bool>,
) -> impl IntoView {
    view! {
        <button
            class="chip"
            name=name
            value=value
            aria-pressed=move || is_chosen.get().to_string()
            on:click=move |event| {
                event.prevent_default();
                let mut chosen = fields.get();
                chosen.set(name, value);
                fields.set(filled_in(chosen));
            }
        >
            {label}
        </button>
    }
}

/// `units` has each value and its name.
fn unit_list(
    form: Form,
    name: &'static str,
    label: &'static str,
    units: Vec<(String, String)>,
    chosen: Signal<Option<String>>,
) -> impl IntoView {
    let option = |(value, text): (String, String)| {
        let is_chosen = chosen.get_untracked().as_ref() == Some(&value);
        view! { <option value=value selected=is_chosen>{text}</option> }
    };
    view! {
        <select
            name=name
            aria-label=label
            autocomplete="off"
            prop:value=move || chosen.get().unwrap_or_default()
            on:change=move |event| form.on_input.run((name, event_target_value(&event)))
        >
            {units.into_iter().map(option).collect_view()}
        </select>
    }
}
