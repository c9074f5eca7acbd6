//! Keeping a class, and ending it.

use leptos::{html, prelude::*};

use super::invitation::CopyButton;
use super::keeping::TitleField;
use super::teacher::{Computer, Teacher};
use crate::browser::page;
use crate::classes::LIFETIME_DAYS;
use crate::components::confirm::{self, Confirm};
use crate::features::game::LinkSettings;
use crate::text::t;
use crate::urls::links;

/// What cannot be undone. A pupil is given by id and nickname.
#[derive(Clone)]
pub enum Change {
    DeleteClass,
    RemovePupil(u32, String),
    Card(u32, String),
    Link,
}

#[component]
pub fn Manage(teacher: Teacher, change: RwSignal<Option<Change>>) -> impl IntoView {
    let embed_code = Signal::derive(move || {
        let plan = teacher.state.plan.read();
        let query = links::query(&plan.tasks[0].puzzle) + &LinkSettings::hiding(&plan.hide).query();
        links::embed_code(&page::origin(), &query)
    });
    let is_asked = Memo::new(move |_| teacher.is_being_asked());
    let link = move || {
        view! {
            <TitleField teacher />
            <p>{t!(teacher_private_link_about)}</p>
            <CopyButton name=t!(teacher_copy_private_link) text=Signal::derive(move || teacher.private_link()) />
            <p>
                {move || match teacher.computer.get() {
                    Computer::Own => t!(teacher_link_is_remembered),
                    _ => t!(teacher_link_is_in_tab),
                }}
            </p>
            <button type="button" on:click=move |_| teacher.computer.set(Computer::Unknown)>{t!(teacher_ask_again)}</button>
        }
    };
    view! {
        <section class="card manage">
            <h2>{t!(teacher_this_class)}</h2>
            {move || (!is_asked.get()).then(link)}
            <p>{t!(teacher_replace_link_about)}</p>
            <button type="button" on:click=move |_| change.set(Some(Change::Link))>{t!(teacher_replace_link)}</button>
            <p>{t!(teacher_embed_about)}</p>
            <CopyButton name=t!(classes_copy_embed_code) text=embed_code />
            <p>{t!(teacher_lifetime, days = LIFETIME_DAYS)}</p>
            <button type="button" class="danger" on:click=move |_| change.set(Some(Change::DeleteClass))>
                {t!(teacher_delete_class)}
            </button>
        </section>
    }
}

/// Opens when `change` is given one.
#[component]
pub fn ChangeDialog(teacher: Teacher, change: RwSignal<Option<Change>>) -> impl IntoView {
    let (dialog, has_new_cards) = (NodeRef::<html::Dialog>::new(), RwSignal::new(false));
    Effect::new(move || {
        if change.read().is_some() {
            has_new_cards.set(false);
            confirm::open(dialog);
        }
    });
    let words = Memo::new(move |_| match change.get() {
        Some(Change::RemovePupil(id, nickname)) => (
            match teacher.book.names.read_untracked().pupils.get(&id) {
                Some(name) => t!(teacher_remove_question_with_name, nickname, name),
                None => t!(teacher_remove_question, nickname),
            },
            t!(teacher_remove_consequence),
            t!(teacher_remove_yes),
        ),
        Some(Change::Card(_, nickname)) => (
            t!(teacher_card_question, nickname),
            t!(teacher_card_consequence),
            t!(teacher_replace_yes),
        ),
        Some(Change::Link) => (
            t!(teacher_link_question).into(),
            t!(teacher_link_consequence),
            t!(teacher_replace_yes),
        ),
        _ => (
            t!(teacher_delete_question).into(),
            t!(teacher_delete_consequence),
            t!(teacher_delete_yes),
        ),
    });
    let Teacher { state, book, .. } = teacher;
    let on_yes = move || match change.get() {
        Some(Change::RemovePupil(id, _)) => {
            state.change("DELETE", format!("/pupils/{id}"), None, move || {
                if book.names.read_untracked().pupils.contains_key(&id) {
                    book.rename(Some(id), String::new());
                }
            })
        }
        Some(Change::Card(id, _)) => {
            state.change("POST", format!("/pupils/{id}/card"), None, || {})
        }
        Some(Change::Link) => teacher.replace_link(has_new_cards.get()),
        Some(Change::DeleteClass) => state.change("DELETE", String::new(), None, || {}),
        None => {}
    };
    let cards = move || {
        matches!(*change.read(), Some(Change::Link)).then(|| view! {
        <label class="also">
            <input type="checkbox" prop:checked=has_new_cards on:change=move |event| has_new_cards.set(event_target_checked(&event)) />
            {t!(teacher_new_cards_too)}
        </label>
    })
    };
    let (question, yes) = (
        Signal::derive(move || words.get().0),
        Signal::derive(move || words.get().2.to_owned()),
    );
    view! { <Confirm dialog question yes on_yes>{move || words.get().1} {cards}</Confirm> }
}
