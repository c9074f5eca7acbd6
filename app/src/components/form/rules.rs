//! The fields that choose the towers and the rules.

use hanoi::Rules;
use leptos::{either::Either, prelude::*};

use super::Form;
use crate::text::t;

const TOWERS: &[&str] = &["3", "4", "5", "6", "7", "8"];
const RULES: &[&str] = &Rules::NAMES;

impl Form {
    /// Other rules need three towers, so choosing more towers or other rules resets the other list.
    pub fn rules(self, max_towers: u8) -> impl IntoView {
        let towers = &TOWERS[..usize::from(max_towers) - 2];
        let rules_name = |rules: &str| t!(form_rules_choice, rules);
        (
            self.list(
                "towers",
                t!(form_towers),
                towers,
                str::to_owned,
                ("rules", RULES[0]),
            ),
            self.list(
                "rules",
                t!(form_rules),
                RULES,
                rules_name,
                ("towers", TOWERS[0]),
            ),
        )
    }

    fn list(
        self,
        name: &'static str,
        label: &'static str,
        choices: &'static [&'static str],
        shown: fn(&str) -> String,
        other: (&'static str, &'static str),
    ) -> impl IntoView {
        let chosen =
            Memo::new(
                move |_| match self.text(name).trim().to_ascii_lowercase().as_str() {
                    "" => Some(choices[0]),
                    text => choices.iter().copied().find(|&choice| choice == text),
                },
            );
        // A value from a link that is not in the list is shown in a text field instead.
        if chosen.get_untracked().is_none() {
            return Either::Left(self.line(name, label, "text", ""));
        }
        let choose = move |event| {
            let text = event_target_value(&event);
            if text != choices[0] {
                self.on_input.run((other.0, other.1.into()));
            }
            self.on_input.run((name, text));
        };
        let why = move || self.why(name);
        let option = |&choice: &&'static str| {
            let is_chosen = chosen.get_untracked() == Some(choice);
            view! { <option value=choice selected=is_chosen>{shown(choice)}</option> }
        };
        Either::Right(view! {
            <div class="field">
                <label for=format!("{name}-field")>{label}</label>
                <select
                    id=format!("{name}-field")
                    name=name
                    autocomplete=self.autocomplete
                    prop:value=move || chosen.get().unwrap_or_default()
                    on:change=choose
                >
                    {choices.iter().map(option).collect_view()}
                </select>
                <p class="warning" aria-live="polite">{why}</p>
            </div>
        })
    }
}
