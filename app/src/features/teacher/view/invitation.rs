//! How pupils get in.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::state::ClassState;
use crate::browser::clipboard;
use crate::classes::ClassCode;
use crate::classes::wire::ClassChange;
use crate::components::qr::{QrCode, qr_code, warn_if_local};
use crate::urls::links;

/// Links to this name share one window, which can stay on the projector's screen.
pub const PROJECTOR_WINDOW: &str = "hanoi-projector";

#[derive(Clone, Serialize, Deserialize)]
pub struct Invitation {
    pub origin: String,
    pub qr: Option<QrCode>,
}

#[component]
pub fn WayIn(code: ClassCode, invitation: Invitation) -> impl IntoView {
    let host = links::host(&invitation.origin);
    view! {
        {invitation.qr.map(qr_code)}
        <p class="way-in">
            "Scan this, or go to " <strong>{format!("{host}/join")}</strong> " and type "
            <strong class="class-code">{code.spaced()}</strong>
        </p>
    }
}

#[component]
pub fn InvitationCard(state: ClassState, invitation: Invitation) -> impl IntoView {
    let link = invitation.origin.clone() + &state.code.join_address();
    let warning = warn_if_local(&invitation.origin);
    let is_open = Memo::new(move |_| state.class.read().open);
    let toggle = move |_| {
        let open = Some(!is_open.get());
        state.update(ClassChange {
            open,
            revealed: None,
        });
    };
    let about = move || match is_open.get() {
        true => "For homework, leave joining open and send pupils the link.",
        false => "Joining is closed. Pupils who are already in can still play.",
    };
    view! {
        <section class="card invitation" class:closed=move || !is_open.get() aria-label="Joining">
            <WayIn code=state.code invitation />
            <div class="controls">
                <a class="button main" href=state.projector_address() target=PROJECTOR_WINDOW>
                    "Open the projector view"
                </a>
                <CopyButton name="Copy link" text=link />
                <button type="button" on:click=toggle>
                    {move || if is_open.get() { "Close joining" } else { "Open joining" }}
                </button>
            </div>
            <p class="help" aria-live="polite">{about}</p>
            <p class="help">
                "Bookmark this page: its address is your private link. Don’t give that to pupils."
            </p>
            {warning}
        </section>
    }
}

#[component]
pub fn CopyButton(name: &'static str, text: String) -> impl IntoView {
    let label = RwSignal::new(name);
    let copy = move |_| {
        label.set(if clipboard::copy(&text) {
            "Copied"
        } else {
            "Can’t copy"
        })
    };
    let reset = move |_| label.set(name);
    view! { <button type="button" aria-live="polite" on:click=copy on:blur=reset>{label}</button> }
}
