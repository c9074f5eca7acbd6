//! Keeps the names on this page and the encrypted ones on the server in step.

use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::state::{ClassState, json};
use crate::browser::http::RequestError;
use crate::browser::page;
use crate::classes::wire::NamesJson;
use crate::error_code::ErrorCode;
use crate::features::teacher::{Edit, Names};

#[derive(Clone, Copy)]
pub struct NameBook {
    pub names: Memo<Names>,
    /// What has been typed, and is not yet on the server.
    pub unsent: RwSignal<Vec<Edit>>,
    /// The stored names need a secret that this link does not have. They are never overwritten.
    pub is_locked: RwSignal<bool>,
    stored: RwSignal<Names>,
    version: StoredValue<u32>,
    secret: StoredValue<Option<String>>,
    is_busy: StoredValue<bool>,
    state: ClassState,
}

impl NameBook {
    pub fn new(state: ClassState, secret: Option<String>, unsent: Vec<Edit>) -> Self {
        let (stored, unsent) = (RwSignal::new(Names::default()), RwSignal::new(unsent));
        let book = Self {
            names: Memo::new(move |_| stored.get().with(&unsent.read())),
            unsent,
            is_locked: RwSignal::new(false),
            stored,
            version: StoredValue::new(0),
            secret: StoredValue::new(secret),
            is_busy: StoredValue::new(false),
            state,
        };
        // Each poll sets the version, so a failure is tried again.
        Effect::new(move || book.sync(state.names_version.get() != book.version.get_value()));
        book
    }

    /// One name. With None it is the class's.
    pub fn name_of(self, pupil: Option<u32>) -> Memo<String> {
        Memo::new(move |_| {
            let names = self.names.read();
            pupil
                .map_or(Some(&names.title), |id| names.pupils.get(&id))
                .cloned()
                .unwrap_or_default()
        })
    }

    pub fn rename(self, pupil: Option<u32>, name: String) {
        self.unsent.update(|edits| {
            edits.retain(|edit| edit.pupil != pupil);
            edits.push(Edit {
                pupil,
                name,
                is_old: false,
            });
        });
        self.sync(false);
    }

    fn sync(self, must_read: bool) {
        if !std::mem::replace(&mut *self.is_busy.write_value(), true) {
            spawn_local(async move {
                if let Some(error) = self
                    .exchange(must_read)
                    .await
                    .err()
                    .filter(|it| !it.is_temporary())
                {
                    self.state.refusal.set(Some(error.text()));
                }
                self.is_busy.set_value(false);
            });
        }
    }

    async fn exchange(self, mut must_read: bool) -> Result<(), RequestError> {
        let secret = self.secret.get_value().unwrap_or_default();
        loop {
            if must_read {
                let NamesJson { version, text } =
                    self.state.caller().request("GET", "/names", None).await?;
                let names = if version == 0 {
                    Some(Names::default())
                } else {
                    Names::decrypt(&text, &secret)
                };
                self.version.set_value(version);
                self.is_locked.set(names.is_none());
                self.stored.set(names.unwrap_or_default());
            }
            let (edits, names) = (self.unsent.get_untracked(), self.names.get_untracked());
            if edits.is_empty() || self.is_locked.get_untracked() {
                return Ok(());
            }
            let Some(text) = names.encrypt(&secret, page::random_bytes()) else {
                self.is_locked.set(true);
                return Ok(());
            };
            let version = self.version.get_value() + 1;
            let body = json(&NamesJson { version, text });
            let answer = self
                .state
                .caller()
                .request::<()>("PUT", "/names", body)
                .await;
            must_read = answer
                .as_ref()
                .is_err_and(|error| error.is(ErrorCode::NamesChanged));
            if !must_read {
                answer?;
                self.version.set_value(version);
                self.stored.set(names);
                self.unsent.write().retain(|edit| !edits.contains(edit));
            }
        }
    }
}
