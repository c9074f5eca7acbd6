//! Keeping a class, and ending it.

use leptos::{html, prelude::*};

use super::invitation::CopyButton;
use super::state::ClassState;
use crate::browser::page;
use crate::classes::LIFETIME_DAYS;
use crate::components::confirm::{self, Confirm};
use crate::features::game::ClassSettings;
use crate::storage::classes;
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
    let query = links::query(&plan.tasks[0].puzzle) + &ClassSettings::hiding(&plan.hide).query();
    let title = Memo::new(move |_| state.taught.read().title.clone());
    let rename = move |event| state.note(|class| class.title = event_target_value(&event));
    let lifetime =
        format!("The class deletes itself when nobody has used it for {LIFETIME_DAYS} days.");
    view! {
        <section class="card manage">
            <h2>"This class"</h2>
            <label for="title">"Its name in this browser’s list of classes"</label>
            <input id="title" autocomplete="off" prop:value=title on:input=rename />
            <p>
                "The private link opens this page on any device. Anyone who has it can see the \
                 results."
            </p>
            <CopyButton name="Copy private link" text=state.private_link() />
            <p>
                "The first task’s board can go in a page of your own. Games played there don’t \
                 come here."
            </p>
            <CopyButton name="Copy embed code" text=links::embed_code(&page::origin(), &query) />
            <p>{lifetime}</p>
            <button
                type="button"
                class="danger"
                on:click=move |_| deletion.set(Some(Deletion::Class))
            >
                "Delete the class"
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
                Some(name) => format!("Remove {nickname} ({name})?"),
                None => format!("Remove {nickname}?"),
            },
            "Their results are deleted for good. While joining is open, they can come back under a \
             new nickname.",
            "Yes, remove them",
        ),
        _ => (
            "Delete the class?".into(),
            "Its pupils and all their results are deleted for good. Download the CSV first if you \
             need them.",
            "Yes, delete it",
        ),
    };
    let on_yes = move || match deletion.get() {
        Some(Deletion::Pupil(id, _)) => {
            let forget_name = move || state.note(|class| _ = class.names.remove(&id));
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
