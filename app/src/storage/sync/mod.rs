//! Syncs the bests in this browser with those in a profile. With no profile, it sends nothing.

mod actions;
mod exchange;
pub mod wire;

use std::sync::Arc;
use std::time::Duration;

use futures_util::lock::Mutex;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::account::Account;
use super::fallback::{BrowserStorage, StorageError};
use super::format::PROFILE;
use super::{account, bests};
use crate::browser::http::RequestError;
use crate::browser::{local_storage, page};
use crate::text::t;

const FIRST_RETRY_DELAY: Duration = Duration::from_secs(4);
/// A page left in view syncs this often, so that a forgotten computer learns of a sign-out.
const MAX_DELAY: Duration = Duration::from_secs(120);

/// What a sync has found out, and the player has yet to hear.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum News {
    Revoked,
    Deleted,
    NotDeleted,
}

impl News {
    pub fn text(self) -> &'static str {
        match self {
            Self::Revoked => t!(storage_profile_revoked),
            Self::Deleted => t!(storage_profile_deleted),
            Self::NotDeleted => t!(storage_profile_not_deleted),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Profile {
    pub storage: RwSignal<BrowserStorage>,
    /// It is `Guest` until the page is hydrated, as that is what the server drew.
    pub status: RwSignal<Account>,
    /// What went wrong with the last sync.
    pub error: RwSignal<Option<RequestError>>,
    /// It lasts until the status next changes.
    pub news: RwSignal<Option<News>>,
    /// Whether the page came with a session cookie that the server has not yet been asked about.
    has_cookie: StoredValue<bool>,
    /// Allows one request at a time, so that a late response cannot overwrite a newer cookie.
    lock: StoredValue<Arc<Mutex<()>>>,
    is_queued: StoredValue<bool>,
    /// Counts syncs, so that only the latest one's timer runs.
    round: StoredValue<u32>,
    delay: StoredValue<Duration>,
}

impl Profile {
    pub fn new(storage: RwSignal<BrowserStorage>, has_cookie: bool) -> Self {
        let profile = Self {
            storage,
            status: RwSignal::new(Account::Guest),
            error: RwSignal::new(None),
            news: RwSignal::new(None),
            has_cookie: StoredValue::new(has_cookie),
            lock: StoredValue::default(),
            is_queued: StoredValue::new(false),
            round: StoredValue::new(0),
            delay: StoredValue::new(FIRST_RETRY_DELAY),
        };
        Effect::new(move || untrack(|| profile.start()));
        profile
    }

    /// Starts a sync, and tries again until the server answers.
    pub fn sync(self) {
        if std::mem::replace(&mut *self.is_queued.write_value(), true) {
            return;
        }
        spawn_local(async move {
            let lock = self.lock.get_value();
            let _guard = lock.lock().await;
            self.is_queued.set_value(false);
            let error = self.exchange().await.err();
            self.sync_later(error.as_ref().is_some_and(RequestError::is_temporary));
            self.error.set(error);
        });
    }

    /// What a player must be told at once about their storage or their profile.
    pub fn warning(self) -> Option<&'static str> {
        let error = self.storage.with(BrowserStorage::error);
        error
            .map(StorageError::text)
            .or(self.news.get().map(News::text))
    }

    fn id(self) -> Option<String> {
        self.storage.with_untracked(account::profile)
    }

    /// Changes what is stored, and then the status to match. Gives the status.
    fn change(self, change: impl FnOnce(&mut BrowserStorage)) -> Account {
        change(&mut self.storage.write());
        self.read_status()
    }

    fn read_status(self) -> Account {
        let status = account::status(&self.storage.read_untracked(), self.has_cookie.get_value());
        if status != self.status.get_untracked() {
            self.status.set(status);
            self.news.set(None);
        }
        status
    }

    fn start(self) {
        local_storage::on_change(move |key, old| {
            self.change(|storage| {
                bests::reconcile(storage, &key, old);
                storage.retry();
            });
            if key == PROFILE {
                self.sync();
            }
        });
        page::on_online(move || self.sync());
        page::on_hidden(move |hidden| {
            // A page brought back by the Back button has missed what other pages stored.
            if !hidden {
                self.change(BrowserStorage::retry);
                self.sync();
            }
        });
        self.read_status();
        self.sync();
    }

    fn sync_later(self, has_failed: bool) {
        self.round.update_value(|round| *round += 1);
        let (round, delay) = (self.round.get_value(), self.delay.get_value());
        let (wait, next) = match has_failed {
            true => (delay, MAX_DELAY.min(delay * 2)),
            false => (MAX_DELAY, FIRST_RETRY_DELAY),
        };
        self.delay.set_value(next);
        let again = move || {
            if self.round.get_value() == round && (has_failed || !page::is_hidden()) {
                self.sync();
            }
        };
        set_timeout(again, wait);
    }
}
