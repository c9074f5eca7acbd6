//! Showing a new code, and taking an old one.

use leptos::{html, prelude::*};

use super::{Change, Panel};
use crate::browser::clipboard;
use crate::components::form::Form;
use crate::storage::account::Account;

#[component]
pub(super) fn NewCode(panel: Panel, code: String) -> impl IntoView {
    let copied = RwSignal::new("Copy");
    let text = code.clone();
    let copy = move |_| {
        copied.set(if clipboard::copy(&text) {
            "Copied"
        } else {
            "Can’t copy"
        })
    };
    let done = move |_| {
        panel.code.set(None);
        panel.finish(Ok(""));
    };
    view! {
        <div class="new-code">
            <p role="alert">"Your code is " <strong>{code}</strong></p>
            <p>
                "Write it down, and keep it secret. It signs you in anywhere, and it is shown \
                 only now."
            </p>
            <div class="controls">
                <button type="button" on:click=copy>{copied}</button>
                <button type="button" class="main" on:click=done>"I’ve written it down"</button>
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
        (_, 0) | (Account::Lapsed, _) => "Capitals, spaces and dashes don’t matter.",
        _ => "The bests here will join your profile. If they aren’t yours, clear them first.",
    };
    view! {
        <section class="card" node_ref=card>
            <h2>"Have a code?"</h2>
            <form class="go-to" on:submit=sign_in>
                {form.line("code", "Your code", "text", "XXXX-XXXX-XXXX-XXXX")}
                <button>"Sign in"</button>
            </form>
            <p>{note}</p>
        </section>
    }
}
