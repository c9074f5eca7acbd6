//! The calculator's components.

mod answers;
mod tables;

use hanoi::Rules;
use leptos::prelude::*;

use super::{
    PARAMETERS, PRESETS, Preset, Question, RATE_UNITS, Rate, UNITS, filled_in, unit_named,
};
use crate::browser::page;
use crate::components::form::Form;
use crate::text::{grouped, href, t};
use crate::urls::Fields;
use answers::{Finishable, Moves, Time};
use tables::{DiskShares, GrowthChart, GrowthTable, Variants, growth};

const LEGEND: u32 = 64;
const STACKS: [u32; 3] = [8, 20, LEGEND];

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
    page::bind_query(move || fields.with(|fields| fields.query(&PARAMETERS)));
    page::bind_title(move || question.read().title());

    let stack = move |disks: u32| {
        let label = match disks {
            LEGEND => t!(calculator_legend, disks),
            _ => t!(count_disks, disks),
        };
        let is_chosen = Signal::derive(move || form.text("disks") == disks.to_string());
        preset(fields, label, ("disks", disks.to_string()), is_chosen)
    };
    let per = Signal::derive(move || Rate::unit(&form.text("per")).map(|unit| unit.0.to_owned()));
    let player = move |speed: Preset| {
        let is_chosen = move || {
            form.text("rate") == grouped(speed.rate) && per.read().as_deref() == Some(speed.per)
        };
        let (label, choice) = (speed.label.text().into(), ("player", speed.player.into()));
        preset(fields, label, choice, Signal::derive(is_chosen))
    };
    let unit =
        Signal::derive(move || unit_named(&form.text("unit")).map(|unit| format!("{}s", unit.0)));
    let rate_units = RATE_UNITS
        .map(|(per, name, _)| (per.into(), name.text()))
        .into();
    let time_units = UNITS
        .map(|(unit, name, _)| (format!("{unit}s"), name.text()))
        .into();
    view! {
        <form
            class="calculator"
            action=href("/calculator")
            on:submit=|event| event.prevent_default()
        >
            // Enter presses the first button in a form, which must not be a preset.
            <button class="unseen" tabindex="-1" aria-hidden="true"></button>
            <section class="card result" aria-label=t!(calculator_answer)>
                <div class="how-many">
                    <div class="asking">
                        {form.line("disks", t!(calculator_disks), "numeric", "3")}
                        <button class="main without-script">{t!(calculator_calculate)}</button>
                        <div class="chips">{STACKS.map(stack)}</div>
                    </div>
                    <Moves question />
                </div>
                <div class="how-long" id="time">
                    <Time question />
                    <div class="time-row">
                        {form.line("rate", t!(calculator_speed), "decimal", "1")}
                        {unit_list(form, "per", t!(calculator_speed_unit), rate_units, per)}
                    </div>
                    <div class="chips">
                        {PRESETS.map(player)}
                        <button class="chip without-script" formaction=href("/calculator#time")>
                            {t!(calculator_use_speed)}
                        </button>
                    </div>
                </div>
                <GrowthChart question bars />
                <details class="other-rules" open=has_other_rules>
                    <summary>{t!(calculator_other_rules)}</summary>
                    <div class="field-row">{form.rules(8)}</div>
                    <button class="without-script">{t!(calculator_use_rules)}</button>
                </details>
            </section>
            <section class="card" id="finish">
                <h2>{t!(calculator_finish_heading)}</h2>
                <div class="time-row">
                    {form.line("time", t!(calculator_time_you_have), "decimal", "1")}
                    {unit_list(form, "unit", t!(calculator_time_unit), time_units, unit)}
                    <button class="without-script" formaction=href("/calculator#finish")>
                        {t!(calculator_find_out)}
                    </button>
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
    label: String,
    (name, value): (&'static str, String),
    is_chosen: Signal<bool>,
) -> impl IntoView {
    let submitted = value.clone();
    view! {
        <button
            class="chip"
            name=name
            value=submitted
            aria-pressed=move || is_chosen.get().to_string()
            on:click=move |event| {
                event.prevent_default();
                let mut chosen = fields.get();
                chosen.set(name, value.as_str());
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
    units: Vec<(String, &'static str)>,
    chosen: Signal<Option<String>>,
) -> impl IntoView {
    let option = |(value, text): (String, &'static str)| {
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
