//! How pupils get in.

use leptos::prelude::*;

use super::teacher::Teacher;
use crate::browser::clipboard;
use crate::classes::ClassCode;
use crate::classes::wire::ClassChange;
use crate::components::qr::{QrCode, qr_code, warn_if_local};
use crate::text::{Markup, escaped, href, html, t};
use crate::urls::links;

/// The `target` of every projector link, so that they all open in the same window.
pub const PROJECTOR_WINDOW: &str = "hanoi-projector";

#[component]
pub fn WayIn(code: ClassCode, origin: String) -> impl IntoView {
    let qr = QrCode::of(&format!("{origin}{}", code.join_address()));
    let address = links::host(&origin).to_owned() + &href("/join");
    let address = escaped(&address);
    let address = Markup(format!(r#"<strong translate="no">{address}</strong>"#));
    let code = code.spaced();
    let code = Markup(format!(
        r#"<strong class="class-code" translate="no">{code}</strong>"#
    ));
    view! {
        {qr.map(qr_code)}
        <p class="way-in" inner_html=html!(teacher_way_in, address, code) />
    }
}

#[component]
pub fn InvitationCard(
    teacher: Teacher,
    origin: String,
    shows_cards: RwSignal<bool>,
) -> impl IntoView {
    let state = teacher.state;
    let link = origin.clone() + &state.code.join_address();
    let warning = warn_if_local(&origin);
    let is_open = Memo::new(move |_| state.table.read().open);
    let toggle = move |_| {
        let open = Some(!is_open.get());
        state.update(ClassChange {
            open,
            ..ClassChange::default()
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
            <WayIn code=state.code origin />
            <div class="controls">
                <a class="button main" href=move || teacher.projector_address() target=PROJECTOR_WINDOW>
                    {t!(classes_open_projector)}
                </a>
                <button type="button" on:click=move |_| shows_cards.set(true)>{t!(teacher_cards)}</button>
                <CopyButton name=t!(classes_copy_link) text=link />
                <button type="button" on:click=toggle>{toggle_name}</button>
            </div>
            <p class="help" aria-live="polite">{about}</p>
            {warning}
        </section>
    }
}

#[component]
pub fn CopyButton(name: &'static str, #[prop(into)] text: Signal<String>) -> impl IntoView {
    let label = RwSignal::new(name);
    let copy = move |_| {
        label.set(if clipboard::copy(&text.read()) {
            t!(classes_copied)
        } else {
            t!(classes_copy_failed)
        })
    };
    let reset = move |_| label.set(name);
    view! { <button type="button" aria-live="polite" on:click=copy on:blur=reset>{label}</button> }
}
