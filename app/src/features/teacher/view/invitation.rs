//! How pupils get in.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::state::ClassState;
use crate::browser::clipboard;
use crate::classes::ClassCode;
use crate::classes::wire::ClassChange;
use crate::components::qr::{QrCode, qr_code, warn_if_local};
use crate::text::{Markup, escaped, href, html, t};
use crate::urls::links;

/// The `target` of every projector link, so that they all open in the same window.
pub const PROJECTOR_WINDOW: &str = "hanoi-projector";

#[derive(Clone, Serialize, Deserialize)]
pub struct Invitation {
    pub origin: String,
    pub qr: Option<QrCode>,
}

#[component]
pub fn WayIn(code: ClassCode, invitation: Invitation) -> impl IntoView {
    let address = links::host(&invitation.origin).to_owned() + &href("/join");
    let address = escaped(&address);
    let address = Markup(format!(r#"<strong translate="no">{address}</strong>"#));
    let code = code.spaced();
    let code = Markup(format!(
        r#"<strong class="class-code" translate="no">{code}</strong>"#
    ));
    view! {
        {invitation.qr.map(qr_code)}
        <p class="way-in" inner_html=html!(teacher_way_in, address, code) />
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
    let toggle_name = move || match is_open.get() {
        true => t!(teacher_close_joining),
        false => t!(teacher_open_joining),
    };
    let about = move || match is_open.get() {
        true => t!(teacher_joining_is_open),
        false => t!(teacher_joining_is_closed),
    };
    view! {
        <section
            class="card invitation"
            class:closed=move || !is_open.get()
            aria-label=t!(teacher_joining)
        >
            <WayIn code=state.code invitation />
            <div class="controls">
                <a class="button main" href=state.projector_address() target=PROJECTOR_WINDOW>
                    {t!(classes_open_projector)}
                </a>
                <CopyButton name=t!(classes_copy_link) text=link />
                <button type="button" on:click=toggle>{toggle_name}</button>
            </div>
            <p class="help" aria-live="polite">{about}</p>
            <p class="help">{t!(teacher_bookmark)}</p>
            {warning}
        </section>
    }
}

#[component]
pub fn CopyButton(name: &'static str, text: String) -> impl IntoView {
    let label = RwSignal::new(name);
    let copy = move |_| {
        label.set(if clipboard::copy(&text) {
            t!(classes_copied)
        } else {
            t!(classes_copy_failed)
        })
    };
    let reset = move |_| label.set(name);
    view! { <button type="button" aria-live="polite" on:click=copy on:blur=reset>{label}</button> }
}
