//! The classes that have been opened in this browser.

use leptos::{html, prelude::*};

use crate::browser::{local_storage, page, time};
use crate::classes::ClassCode;
use crate::components::confirm::{self, Confirm};
use crate::storage::BrowserStorage;
use crate::storage::classes::{self, TaughtClass};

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
        let forget = move |_| {
            asked.set_value(Some(code));
            confirm::open(dialog);
        };
        view! {
            <li class="card">
                <a href=code.teacher_address(&class.key)>{code.spaced()}</a>
                <span>{class.title} <small>{time::day_and_time(class.date)}</small></span>
                <button
                    type="button"
                    aria-label=format!("Forget {}", code.spaced())
                    on:click=forget
                >
                    "Forget"
                </button>
            </li>
        }
    };
    let is_empty = move || all.read().as_ref().is_some_and(Vec::is_empty);
    view! {
        <div class="drawn-later class-list">
            <ul>{move || all.get().unwrap_or_default().into_iter().map(item).collect_view()}</ul>
            <p class="empty" hidden=move || !is_empty()>
                "There are none here. A class from another device opens with its private link."
            </p>
            <div class="controls" hidden=move || all.read().is_none()>
                <a class="button main" href="/teaching/class">"Start a class"</a>
            </div>
            <Confirm
                dialog
                question="Forget this class?".to_owned()
                yes="Yes, forget it".to_owned()
                on_yes
            >
                "Its private link and any real names leave this browser. The class itself goes on, \
                 and you will need a copy of that link to open it again."
            </Confirm>
        </div>
    }
}
