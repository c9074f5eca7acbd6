//! From a private link to the class that it opens.

use leptos::either::{Either, EitherOf3};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::grid::Grid;
use super::invitation::{Invitation, InvitationCard};
use super::lesson_table::LessonTable;
use super::manage::{Deletion, DeletionDialog, Manage};
use super::projector::Projector;
use super::results::Results;
use super::review::PupilReview;
use super::state::{ClassState, request};
use crate::browser::page;
use crate::classes::ClassCode;
use crate::classes::wire::ClassJson;
use crate::storage::{BrowserStorage, classes};
use crate::text::{href, t};

#[component]
pub fn Classroom(code: ClassCode, invitation: Invitation, is_projected: bool) -> impl IntoView {
    let opened = RwSignal::new(None::<Result<(String, ClassJson), String>>);
    let open = move || {
        spawn_local(async move {
            let key = key_in_address().or_else(|| {
                let stored = classes::taught(&mut BrowserStorage::default(), code);
                Some(stored.filter(|_| is_projected)?.key)
            });
            let Some(key) = key else {
                return opened.set(Some(Err(t!(teacher_needs_private_link).into())));
            };
            let class = request("GET", code.to_string(), key.clone(), None).await;
            opened.set(Some(
                class
                    .map(|class| (key, class))
                    .map_err(|error| error.text()),
            ));
        });
    };
    Effect::new(move || {
        open();
        page::on_fragment_change(move || match &*opened.read_untracked() {
            // The skip link has changed the fragment, and a reload needs the key.
            Some(Ok((key, _))) if !is_projected => page::replace_query(&format!("#{key}")),
            Some(Ok(_)) => {}
            _ => open(),
        });
    });
    let draw = move |opened| match opened {
        Ok((key, class)) => {
            let (state, invitation) = (ClassState::new(code, key, class), invitation.clone());
            let is_deleted = Memo::new(move |_| state.is_deleted());
            let content = move || match (is_deleted.get(), is_projected, invitation.clone()) {
                (true, ..) => EitherOf3::A(view! { <Deleted /> }),
                (_, true, invitation) => EitherOf3::B(view! { <Projector state invitation /> }),
                (_, false, invitation) => EitherOf3::C(view! { <Dashboard state invitation /> }),
            };
            Either::Left(view! { <Notices state /> {content} })
        }
        Err(why) => Either::Right(view! {
            <div class="lost">
                <h1>{t!(teacher_not_opened)}</h1>
                <p role="alert">{why}</p>
                <div class="controls">
                    <button type="button" on:click=move |_| open()>{t!(classes_try_again)}</button>
                    <a class="button main" href=href("/class")>{t!(classes_your_classes)}</a>
                    <a class="button" href=code.join_address()>{t!(teacher_join_as_pupil)}</a>
                </div>
            </div>
        }),
    };
    view! {
        <div
            class="drawn-later classroom"
            class:waiting=move || opened.read().is_none()
        >
            {move || opened.get().map(&draw)}
        </div>
    }
}

/// A link at the end of a sentence often takes the full stop with it.
fn key_in_address() -> Option<String> {
    let fragment = page::fragment();
    let key = fragment.split('/').next()?.chars();
    let key: String = key.filter(char::is_ascii_alphanumeric).collect();
    // The skip link leads to `#content`.
    (!key.is_empty() && key != "content").then_some(key)
}

#[component]
fn Notices(state: ClassState) -> impl IntoView {
    let trouble = Memo::new(move |_| match state.read_error.get() {
        Some(error) if error.is_temporary() => Some(t!(teacher_offline).into()),
        Some(_) if state.is_deleted() => None,
        Some(error) => Some(error.text()),
        None => state.refusal.get(),
    });
    let notice = |text: String| view! { <p class="notice warning" role="alert">{text}</p> };
    view! { <div class="trouble">{move || trouble.get().map(notice)}</div> }
}

#[component]
fn Deleted() -> impl IntoView {
    view! {
        <div class="lost">
            <h1>{t!(teacher_deleted_heading)}</h1>
            <p role="alert">{t!(teacher_deleted_about)}</p>
            <div class="controls">
                <a class="button main" href=href("/teaching/class")>{t!(classes_start_a_class)}</a>
                <a class="button" href=href("/class")>{t!(classes_your_classes)}</a>
            </div>
        </div>
    }
}

#[component]
fn Dashboard(state: ClassState, invitation: Invitation) -> impl IntoView {
    let (chosen, deletion) = (RwSignal::new(None), RwSignal::new(None::<Deletion>));
    let on_choose = Callback::new(move |choice| {
        state.fetch(choice, move |review| {
            _ = chosen.try_set(Some((choice, review)))
        });
    });
    view! {
        <header class="tool-header brief">
            <h1>{t!(classes_your_class)}</h1>
            <p class="lead">{move || state.taught.read().name()}</p>
        </header>
        <InvitationCard state invitation />
        <Grid state on_choose />
        <section class="card">
            <h2>{t!(teacher_table)}</h2>
            <LessonTable state on_choose />
        </section>
        <Results state on_choose deletion />
        <Manage state deletion />
        <PupilReview state chosen />
        <DeletionDialog state deletion />
    }
}
