//! A question that is asked before anything is lost.

use leptos::{html, prelude::*};

use crate::text::t;

/// The parent opens it through `dialog`. Its children say what a yes would do.
#[component]
pub fn Confirm<V: IntoView + 'static>(
    dialog: NodeRef<html::Dialog>,
    #[prop(into)] question: Signal<String>,
    #[prop(into)] yes: Signal<String>,
    on_yes: impl Fn() + 'static,
    children: TypedChildren<V>,
) -> impl IntoView {
    view! {
        <dialog
            class="card question"
            role="alertdialog"
            aria-labelledby="question"
            aria-describedby="consequence"
            node_ref=dialog
        >
            <h2 id="question">{question}</h2>
            <p id="consequence">{children.into_inner()()}</p>
            <form class="controls" method="dialog">
                <button>{t!(confirm_go_back)}</button>
                <button class="danger" on:click=move |_| on_yes()>{yes}</button>
            </form>
        </dialog>
    }
}

pub fn open(dialog: NodeRef<html::Dialog>) {
    _ = dialog.get_untracked().map(|dialog| dialog.show_modal());
}
