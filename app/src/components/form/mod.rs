//! Labelled fields that show what is wrong with them.

mod rules;

use leptos::{either::Either, prelude::*};

use crate::urls::{FieldError, Fields};

/// What is typed, and what is wrong with it.
#[derive(Clone, Copy)]
pub struct Form {
    pub fields: Signal<Fields>,
    pub errors: Signal<Vec<FieldError>>,
    pub on_input: Callback<(&'static str, String)>,
    /// `off` stops the Back button from restoring what was typed, which the page would not match.
    pub autocomplete: Option<&'static str>,
}

/// Leptos writes a textarea's children, and any `inner_html`, as they are. The new line comes
/// first because a browser drops one there.
fn escaped(text: &str) -> String {
    format!("\n{}", text.replace('&', "&amp;").replace('<', "&lt;"))
}

impl Form {
    /// A form that only the server reads.
    pub fn server_only(fields: Fields, error: Option<FieldError>) -> Self {
        Self {
            fields: Signal::stored(fields),
            errors: Signal::stored(error.into_iter().collect()),
            on_input: Callback::new(|_| {}),
            autocomplete: Some("off"),
        }
    }

    /// Lets Back restore what was typed. It suits a form whose page shows no answer to it.
    pub fn restored_by_back(self) -> Self {
        Self {
            autocomplete: None,
            ..self
        }
    }

    /// A form that updates `fields` as the visitor types.
    pub fn live(fields: RwSignal<Fields>, errors: Signal<Vec<FieldError>>) -> Self {
        Self {
            fields: fields.into(),
            errors,
            on_input: Callback::new(move |(name, text)| fields.write().set(name, text)),
            autocomplete: Some("off"),
        }
    }

    /// A field of one line. `keys` is the keyboard that a phone should offer.
    pub fn line(
        self,
        name: &'static str,
        label: &'static str,
        keys: &'static str,
        placeholder: &'static str,
    ) -> impl IntoView {
        self.field(name, label, placeholder, Some(keys))
    }

    /// A field of many lines.
    pub fn area(
        self,
        name: &'static str,
        label: &'static str,
        placeholder: &'static str,
    ) -> impl IntoView {
        self.field(name, label, placeholder, None)
    }

    pub fn text(self, name: &'static str) -> String {
        self.fields.with(|fields| fields.get(name).to_owned())
    }

    /// What is wrong with a field.
    pub(super) fn why(self, name: &str) -> Option<String> {
        let mut errors = self.errors.get().into_iter();
        Some(errors.find(|error| error.field == name)?.why)
    }

    fn field(
        self,
        name: &'static str,
        label: &'static str,
        placeholder: &'static str,
        keys: Option<&'static str>,
    ) -> impl IntoView {
        let why = Memo::new(move |_| self.why(name));
        let invalid = move || why.with(Option::is_some).then_some("true");
        let text = Memo::new(move |_| self.text(name));
        let typed = move |event| self.on_input.run((name, event_target_value(&event)));
        let (id, error_id) = (format!("{name}-field"), format!("{name}-fault"));
        let control = match keys {
            Some(keys) => Either::Left(view! {
                <input
                    id=id.clone()
                    name=name
                    inputmode=keys
                    placeholder=placeholder
                    autocomplete=self.autocomplete
                    spellcheck="false"
                    aria-invalid=invalid
                    aria-describedby=error_id.clone()
                    value=text.get_untracked()
                    prop:value=text
                    on:input=typed
                />
            }),
            None => Either::Right(view! {
                <textarea
                    id=id.clone()
                    name=name
                    placeholder=placeholder
                    autocomplete=self.autocomplete
                    spellcheck="false"
                    aria-invalid=invalid
                    aria-describedby=error_id.clone()
                    inner_html=text.with_untracked(|text| escaped(text))
                    prop:value=text
                    on:input=typed
                ></textarea>
            }),
        };
        view! {
            <div class="field">
                <label for=id>{label}</label>
                {control}
                <p id=error_id class="warning" aria-live="polite">{move || why.get()}</p>
            </div>
        }
    }
}
