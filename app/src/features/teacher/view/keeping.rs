//! What a teacher is asked first: to name the class, to keep its link, and whose computer this is.

use leptos::prelude::*;

use super::invitation::CopyButton;
use super::teacher::{Computer, Teacher};
use crate::browser::{download, page};
use crate::components::qr::{QrCode, qr_code};
use crate::text::t;

pub const MAX_NAME_LENGTH: u32 = 100;

impl Teacher {
    pub fn is_being_asked(self) -> bool {
        self.is_new.get() || self.computer.get() == Computer::Unknown
    }
}

#[component]
pub fn Keeping(teacher: Teacher) -> impl IntoView {
    let is_asked = Memo::new(move |_| teacher.is_being_asked());
    move || is_asked.get().then(|| view! { <Questions teacher /> })
}

#[component]
pub fn TitleField(teacher: Teacher) -> impl IntoView {
    let book = teacher.book;
    view! {
        <label for="title">{t!(teacher_class_name)}</label>
        <input
            id="title"
            autocomplete="off"
            maxlength=MAX_NAME_LENGTH
            disabled=book.is_locked
            prop:value=book.name_of(None)
            on:input=move |event| book.rename(None, event_target_value(&event))
        />
    }
}

#[component]
fn Questions(teacher: Teacher) -> impl IntoView {
    let (kept, fault) = (StoredValue::new(None), RwSignal::new(None));
    let link = Signal::derive(move || teacher.private_link());
    let mark_kept = move || {
        kept.set_value(Some(link.get()));
        fault.set(None);
    };
    let save = move |_| {
        let name = t!(teacher_link_file, code = teacher.state.code.to_string());
        download::save(&name, "text/plain", &format!("{}\r\n", link.get()));
        mark_kept();
    };
    let print = move |_| {
        mark_kept();
        page::print();
    };
    let answer = move |computer| {
        move |_| {
            if teacher.is_new.get() && kept.get_value() != Some(link.get()) {
                fault.set(Some(t!(teacher_keep_first)));
            } else if teacher.has_old_names() {
                fault.set(Some(t!(teacher_keep_names_first)));
            } else {
                teacher.computer.set(computer);
                teacher.is_new.set(false);
            }
        }
    };
    view! {
        <section class="card keeping" aria-labelledby="keeping">
            <h2 id="keeping">{t!(teacher_keep_heading)}</h2>
            <div class="field"><TitleField teacher /></div>
            <p hidden=teacher.book.is_locked>{t!(teacher_keep_about)}</p>
            <code translate="no" on:copy=move |_| mark_kept()>{link}</code>
            {move || QrCode::of(&link.get()).map(qr_code)}
            <div class="controls">
                <CopyButton name=t!(teacher_copy_private_link) text=link on:click=move |_| mark_kept() />
                <button type="button" on:click=save>{t!(teacher_keep_download)}</button>
                <button type="button" on:click=print>{t!(teacher_keep_print)}</button>
            </div>
            <h3>{t!(teacher_whose_computer)}</h3>
            <div class="controls">
                <button type="button" on:click=answer(Computer::Own)>{t!(teacher_own_computer)}</button>
                <button type="button" on:click=answer(Computer::Shared)>{t!(teacher_shared_computer)}</button>
            </div>
            <p class="help">{t!(teacher_whose_computer_about)}</p>
            {move || fault.get().map(|why| view! { <p class="warning" role="alert">{why}</p> })}
        </section>
    }
}
