//! The classes that this browser remembers.

use leptos::{html, prelude::*};

use crate::browser::{local_storage, page, time};
use crate::classes::ClassCode;
use crate::components::confirm::{self, Confirm};
use crate::features::teacher::PrivateLink;
use crate::storage::BrowserStorage;
use crate::storage::classes::{self, TaughtClass};
use crate::text::{href, t};

#[component]
pub fn ClassList() -> impl IntoView {
    let all = RwSignal::new(None::<Vec<(ClassCode, TaughtClass)>>);
    let load = move || all.set(Some(classes::all_taught(&mut BrowserStorage::default())));
    Effect::new(move || {
        load();
        local_storage::on_change(move |_, _| load());
        page::on_hidden(move |_| load());
    });
    let (dialog, asked) = (NodeRef::<html::Dialog>::new(), StoredValue::new(None));
    let on_yes = move || {
        if let Some(code) = asked.get_value() {
            classes::set_taught(&mut BrowserStorage::default(), code, None);
            load();
        }
    };
    let item = move |(code, class): (ClassCode, TaughtClass)| {
        let link = PrivateLink {
            key: class.key.clone(),
            secret: class.secret.clone(),
        };
        let forget = move |_| {
            asked.set_value(Some(code));
            confirm::open(dialog);
        };
        view! {
            <li class="card">
                <a translate="no" href=code.teacher_address(&link.to_string())>{code.spaced()}</a>
                <span>{class.name()} <small>{time::day_and_time(class.date)}</small></span>
                <button
                    type="button"
                    aria-label=t!(teacher_forget_class, code = code.spaced())
                    on:click=forget
                >
                    {t!(teacher_forget)}
                </button>
            </li>
        }
    };
    let is_empty = move || all.read().as_ref().is_some_and(Vec::is_empty);
    view! {
        <div class="drawn-later class-list">
            <ul>{move || all.get().unwrap_or_default().into_iter().map(item).collect_view()}</ul>
            <p class="empty" hidden=move || !is_empty()>{t!(teacher_list_empty)}</p>
            <div class="controls" hidden=move || all.read().is_none()>
                <a class="button main" href=href("/teaching/class")>{t!(classes_start_a_class)}</a>
            </div>
            <Confirm
                dialog
                question=t!(teacher_forget_question).to_owned()
                yes=t!(teacher_forget_yes).to_owned()
                on_yes
            >
                {t!(teacher_forget_consequence)}
            </Confirm>
        </div>
    }
}
