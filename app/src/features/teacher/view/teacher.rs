//! The teacher at this browser: their private link, and where it is kept.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use wasm_bindgen_futures::spawn_local;

use super::name_book::NameBook;
use super::state::{ClassState, json};
use crate::browser::{page, tab, time};
use crate::classes::wire::KeyChange;
use crate::classes::{ClassCode, TOKEN_LENGTH, token_from};
use crate::features::teacher::{Edit, PrivateLink};
use crate::storage::BrowserStorage;
use crate::storage::classes::{self, TaughtClass};
use crate::text::href;

/// Whose computer this is.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Computer {
    Unknown,
    Own,
    Shared,
}

/// What a tab keeps of a class, so that a reload needs nothing in the address or in local storage.
#[derive(Clone, Serialize, Deserialize)]
pub struct InTab {
    pub link: PrivateLink,
    computer: Computer,
    is_new: bool,
    projector: Option<String>,
    unsent: Vec<Edit>,
}

impl InTab {
    pub fn read(code: ClassCode) -> Option<Self> {
        tab::read(&classes::tab_key("teacher", code))
    }

    pub fn write(code: ClassCode, kept: Option<Self>) {
        tab::write(&classes::tab_key("teacher", code), kept);
    }
}

#[derive(Clone, Copy)]
pub struct Teacher {
    pub state: ClassState,
    pub book: NameBook,
    pub computer: RwSignal<Computer>,
    /// The link was made here, and the teacher has yet to keep a copy.
    pub is_new: RwSignal<bool>,
    link: Memo<PrivateLink>,
    projector: RwSignal<Option<String>>,
}

fn new_token() -> String {
    token_from(&page::random_bytes::<TOKEN_LENGTH>())
}

impl Teacher {
    /// `secret` is the one in the link that was opened.
    pub fn new(state: ClassState, secret: Option<String>) -> Self {
        let (kept, record) = (
            InTab::read(state.code),
            classes::taught(&mut BrowserStorage::default(), state.code),
        );
        let secret = (secret.or_else(|| kept.as_ref()?.link.secret.clone()))
            .or_else(|| record.as_ref()?.secret.clone());
        let is_made = secret.is_none() && state.names_version.get_untracked() == 0;
        let secret = secret.or_else(|| is_made.then(new_token));
        let computer = match (&record, &kept) {
            (Some(record), _) => {
                if record.is_own {
                    Computer::Own
                } else {
                    Computer::Unknown
                }
            }
            (_, Some(kept)) if kept.computer == Computer::Shared => Computer::Shared,
            _ => Computer::Unknown,
        };
        let old = record.filter(|record| !record.is_own);
        let is_new = is_made || old.is_some() || kept.as_ref().is_some_and(|kept| kept.is_new);
        let mut unsent = kept
            .as_ref()
            .map(|kept| kept.unsent.clone())
            .unwrap_or_default();
        unsent.extend(old.into_iter().flat_map(old_names));
        let same = kept.filter(|kept| kept.link.key == state.key.get_untracked());
        let teacher = Self {
            state,
            book: NameBook::new(state, secret.clone(), unsent),
            computer: RwSignal::new(computer),
            is_new: RwSignal::new(is_new),
            link: Memo::new(move |_| PrivateLink {
                key: state.key.get(),
                secret: secret.clone(),
            }),
            projector: RwSignal::new(same.and_then(|kept| kept.projector)),
        };
        Effect::new(move || teacher.keep());
        Effect::watch(
            move || teacher.link.get(),
            move |_, _, _| {
                teacher.projector.set(None);
                teacher.is_new.set(true);
            },
            false,
        );
        let is_asking = StoredValue::new(false);
        Effect::new(move || {
            state.names_version.track();
            if teacher.projector.read().is_none()
                && !std::mem::replace(&mut *is_asking.write_value(), true)
            {
                spawn_local(async move {
                    let made = state.caller().new_projector_key().await;
                    is_asking.set_value(false);
                    made.into_iter()
                        .for_each(|key| teacher.projector.set(Some(key)));
                });
            }
        });
        page::on_fragment_change(move || match PrivateLink::read(&page::fragment()) {
            Some(link) if link != teacher.link.get_untracked() => page::reload(),
            _ => untrack(|| teacher.keep()),
        });
        teacher
    }

    pub fn private_link(self) -> String {
        page::origin()
            + &self
                .state
                .code
                .teacher_address(&self.link.read().to_string())
    }

    /// None until the server has made its key.
    pub fn projector_address(self) -> Option<String> {
        let (code, key) = (self.state.code, self.projector.get()?);
        Some(href(&format!("/class/{code}?view=projector#{key}")))
    }

    /// Whether names from an old record have yet to reach the server.
    pub fn has_old_names(self) -> bool {
        self.book.unsent.read().iter().any(|edit| edit.is_old)
    }

    /// For a computer that others use: even Back will not open the class again.
    pub fn leave(self) {
        InTab::write(self.state.code, None);
        page::replace_page(&href("/class"));
    }

    pub fn replace_link(self, has_new_cards: bool) {
        let (state, key) = (self.state, new_token());
        state.next_key.set_value(Some(key.clone()));
        let change = KeyChange {
            key: Some(key.clone()),
            cards: has_new_cards,
        };
        state.change("POST", "/key".into(), json(&change), move || {
            state.key.set(key)
        });
    }

    /// Writes the link wherever it may be kept, and removes it from everywhere else.
    fn keep(self) {
        let (state, link, computer) = (self.state, self.link.get(), self.computer.get());
        let (code, storage) = (state.code, &mut BrowserStorage::default());
        let record = classes::taught(storage, code);
        if state.end.read().is_some() {
            // Another tab may have stored the link that replaced this one.
            if record.is_some_and(|it| it.key == link.key && it.names.is_empty()) {
                classes::set_taught(storage, code, None);
            }
            return InTab::write(code, None);
        }
        let (is_new, projector, unsent) = (
            self.is_new.get(),
            self.projector.get(),
            self.book.unsent.get(),
        );
        InTab::write(
            code,
            Some(InTab {
                link: link.clone(),
                computer,
                is_new,
                projector,
                unsent,
            }),
        );
        let is_hidden = computer == Computer::Shared && InTab::read(code).is_some();
        let address = code.teacher_address(&link.to_string());
        page::replace_query(if is_hidden {
            address.split('#').next().unwrap_or_default()
        } else {
            &address
        });

        let (title, is_locked) = (
            self.book.names.read().title.clone(),
            self.book.is_locked.get(),
        );
        let wanted = match (computer, record.clone()) {
            (Computer::Shared, _) | (Computer::Unknown, None) => None,
            (Computer::Unknown, Some(old)) => {
                let names = if self.has_old_names() {
                    old.names
                } else {
                    Default::default()
                };
                Some(TaughtClass {
                    key: link.key,
                    secret: link.secret,
                    names,
                    ..old
                })
            }
            (Computer::Own, old) => Some(TaughtClass {
                key: link.key,
                secret: if is_locked {
                    old.as_ref().and_then(|it| it.secret.clone())
                } else {
                    link.secret
                },
                is_own: true,
                date: old.map_or_else(time::date, |it| it.date),
                plan: title.is_empty().then(|| state.plan.get()),
                title,
                names: Default::default(),
            }),
        };
        if wanted != record {
            classes::set_taught(storage, code, wanted.as_ref());
        }
    }
}

fn old_names(record: TaughtClass) -> impl Iterator<Item = Edit> {
    let pupils = record.names.into_iter().map(|(id, name)| (Some(id), name));
    let all = pupils
        .chain([(None, record.title)])
        .filter(|(_, name)| !name.is_empty());
    all.map(|(pupil, name)| Edit {
        pupil,
        name,
        is_old: true,
    })
}
