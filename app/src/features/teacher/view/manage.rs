//! Keeping a class, and ending it.

use leptos::{html, prelude::*};

use super::invitation::CopyButton;
use super::state::ClassState;
use crate::browser::page;
use crate::classes::LIFETIME_DAYS;
use crate::components::confirm::{self, Confirm};
use crate::features::game::LinkSettings;
use crate::storage::classes;
use crate::text::t;
use crate::urls::links;

#[derive(Clone)]
pub enum Deletion {
    Class,
    /// By id and nickname.
    Pupil(u32, String),
}

#[component]
pub fn Manage(state: ClassState, deletion: RwSignal<Option<Deletion>>) -> impl IntoView {
    let plan = state.plan.get_value();
    let query = links::query(&plan.tasks[0].puzzle) + &LinkSettings::hiding(&plan.hide).query();
    let title = Memo::new(move |_| state.taught.read().name());
    let rename = move |event| state.edit_record(|class| class.rename(event_target_value(&event)));
    let lifetime = t!(teacher_lifetime, days = LIFETIME_DAYS);
    view! {
        <section class="card manage">
            <h2>{t!(teacher_this_class)}</h2>
            <label for="title">{t!(teacher_class_name)}</label>
            <input id="title" autocomplete="off" prop:value=title on:input=rename />
            <p>{t!(teacher_private_link_about)}</p>
            <CopyButton name=t!(teacher_copy_private_link) text=state.private_link() />
            <p>{t!(teacher_embed_about)}</p>
            <CopyButton
                name=t!(classes_copy_embed_code)
                text=links::embed_code(&page::origin(), &query)
            />
            <p>{lifetime}</p>
            <button
                type="button"
                class="danger"
                on:click=move |_| deletion.set(Some(Deletion::Class))
            >
                {t!(teacher_delete_class)}
            </button>
        </section>
    }
}

/// Opens when `deletion` is given one.
#[component]
pub fn DeletionDialog(state: ClassState, deletion: RwSignal<Option<Deletion>>) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    Effect::new(move || {
        if deletion.read().is_some() {
            confirm::open(dialog);
        }
    });
    let words = move || match deletion.get() {
        Some(Deletion::Pupil(id, nickname)) => (
            match state.name_of(id) {
                Some(name) => t!(teacher_remove_question_with_name, nickname, name),
                None => t!(teacher_remove_question, nickname),
            },
            t!(teacher_remove_consequence),
            t!(teacher_remove_yes),
        ),
        _ => (
            t!(teacher_delete_question).into(),
            t!(teacher_delete_consequence),
            t!(teacher_delete_yes),
        ),
    };
    let on_yes = move || match deletion.get() {
        Some(Deletion::Pupil(id, _)) => {
            let forget_name = move || state.edit_record(|class| _ = class.names.remove(&id));
            state.change("DELETE", format!("/pupils/{id}"), None, forget_name);
        }
        Some(Deletion::Class) => state.change("DELETE", String::new(), None, move || {
            classes::set_taught(&mut state.storage.write(), state.code, None);
        }),
        None => {}
    };
    let (question, yes) = (
        Signal::derive(move || words().0),
        Signal::derive(move || words().2.to_owned()),
    );
    view! { <Confirm dialog question yes on_yes>{move || words().1}</Confirm> }
}
