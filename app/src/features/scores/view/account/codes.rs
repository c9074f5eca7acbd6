//! Showing a new code, and taking an old one.

use leptos::{html, prelude::*};

use super::{Change, Panel};
use crate::browser::clipboard;
use crate::components::form::Form;
use crate::storage::account::Account;
use crate::text::{html, t};

#[component]
pub(super) fn NewCode(panel: Panel, code: String) -> impl IntoView {
    let copied = RwSignal::new(t!(scores_copy));
    let text = code.clone();
    let copy = move |_| {
        copied.set(if clipboard::copy(&text) {
            t!(classes_copied)
        } else {
            t!(classes_copy_failed)
        })
    };
    let done = move |_| {
        panel.code.set(None);
        panel.finish(Ok(""));
    };
    view! {
        <div class="new-code">
            <p role="alert" translate="no" inner_html=html!(scores_your_code_is, code)></p>
            <p>
                {t!(scores_code_advice)}
            </p>
            <div class="controls">
                <button type="button" on:click=copy>{copied}</button>
                <button type="button" class="main" on:click=done>{t!(scores_code_written_down)}</button>
            </div>
        </div>
    }
}

#[component]
pub(super) fn SignIn(panel: Panel, count: Memo<usize>) -> impl IntoView {
    let form = Form::live(panel.typed, panel.errors.into());
    let sign_in = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        match panel.profile.status.get() == Account::Lapsed && count.get() > 0 {
            true => panel.ask(Change::SignIn),
            false => panel.sign_in(),
        }
    };
    Effect::new(move || {
        panel.typed.track();
        panel.errors.set(Vec::new());
    });
    // On a phone, the message can fall just under the edge of the screen.
    let card = NodeRef::<html::Section>::new();
    Effect::new(move || {
        if let Some(card) = card.get().filter(|_| !panel.errors.with(Vec::is_empty)) {
            card.scroll_into_view();
        }
    });
    let note = move || match (panel.profile.status.get(), count.get()) {
        (_, 0) | (Account::Lapsed, _) => t!(scores_code_help),
        _ => t!(scores_bests_will_join),
    };
    view! {
        <section class="card" node_ref=card>
            <h2>{t!(scores_have_code)}</h2>
            <form class="go-to" data-carried on:submit=sign_in>
                {form.line("code", t!(scores_code_label), "text", "XXXX-XXXX-XXXX-XXXX")}
                <button>{t!(scores_sign_in)}</button>
            </form>
            <p>{note}</p>
        </section>
    }
}
