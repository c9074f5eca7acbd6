//! The frame of a review that is shown in front of the page that lists its game.

use leptos::{html, prelude::*};

use crate::text::t;

/// The parent opens it through `dialog`.
#[component]
pub fn ReviewDialog<V: IntoView + 'static>(
    dialog: NodeRef<html::Dialog>,
    #[prop(into)] title: Signal<String>,
    on_close: impl Fn() + 'static,
    children: TypedChildren<V>,
) -> impl IntoView {
    view! {
        <dialog
            class="card replay"
            aria-labelledby="replay"
            node_ref=dialog
            on:close=move |_| on_close()
        >
            <form method="dialog">
                <h2 id="replay">{title}</h2>
                <button>{t!(review_close)}</button>
            </form>
            {children.into_inner()()}
        </dialog>
    }
}
