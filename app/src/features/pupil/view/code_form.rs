//! Where a pupil types a class's code, or a card's.

use leptos::{html::Input, prelude::*};

use crate::browser::page;
use crate::classes::{ClassCode, Nickname};
use crate::storage::{BrowserStorage, classes};
use crate::text::{InWords, comma_list, href, t};

/// `why` is what is wrong with the code that was `typed`.
#[component]
pub fn JoinForm(typed: String, why: Option<String>) -> impl IntoView {
    let (why, field, known) = (
        RwSignal::new(why),
        NodeRef::<Input>::new(),
        RwSignal::new(Vec::new()),
    );
    Effect::new(move || {
        let mut seats = classes::seats(&mut BrowserStorage::default());
        seats.retain(|(_, seat)| !seat.is_out);
        let classes = seats
            .chunk_by(|(one, _), (other, _)| one.code == other.code)
            .map(|seats| {
                let nicknames = seats
                    .iter()
                    .map(|(_, seat)| Nickname::translate(&seat.membership.nickname));
                (seats[0].0.code, comma_list(nicknames))
            });
        known.set(classes.collect());
    });
    // With no connection, the server could not lead on to the class.
    let join = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        match ClassCode::in_link(&field.get().map(|it| it.value()).unwrap_or_default()) {
            Ok(code) => page::go_to(&code.join_address()),
            Err(error) => why.set(Some(error.in_words())),
        }
    };
    let class = |(code, nicknames): (ClassCode, String)| {
        view! {
            <a class="button" href=code.join_address()>
                <strong translate="no">{code.spaced()}</strong> " " <small>{nicknames}</small>
            </a>
        }
    };
    let list = move || {
        (!known.read().is_empty()).then(|| {
            view! {
                <nav class="card join seats" aria-labelledby="known">
                    <h2 id="known">{t!(pupil_classes_here)}</h2>
                    {known.get().into_iter().map(class).collect_view()}
                </nav>
            }
        })
    };
    view! {
        <form class="card join" data-carried action=href("/join") on:submit=join>
            <h1>{t!(pupil_join_heading)}</h1>
            <CodeField label=t!(pupil_code_label) typed why field />
            <button class="main">{t!(pupil_join)}</button>
            <p class="help">{t!(pupil_join_help)}</p>
        </form>
        {list}
    }
}

/// A wrong code is selected, so that typing replaces it.
#[component]
pub fn CodeField(
    label: &'static str,
    typed: String,
    why: RwSignal<Option<String>>,
    field: NodeRef<Input>,
) -> impl IntoView {
    Effect::new(move || {
        if let Some(field) = field.get().filter(|_| why.read().is_some()) {
            _ = field.focus();
            field.select();
        }
    });
    view! {
        <div class="field">
            <label for="code">{label}</label>
            <input
                id="code"
                name="code"
                node_ref=field
                value=typed
                autocapitalize="characters"
                autocomplete="off"
                spellcheck="false"
                aria-invalid=move || why.read().is_some().then_some("true")
                aria-describedby="fault"
            />
            <p id="fault" class="warning" role="alert">{why}</p>
        </div>
    }
}
