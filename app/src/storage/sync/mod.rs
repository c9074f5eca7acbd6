//! Syncs the bests in this browser with those in a profile. With no profile, it sends nothing.

mod actions;
pub mod wire;

use std::sync::Arc;
use std::time::Duration;

use futures_util::lock::Mutex;
use leptos::prelude::*;
use serde::Deserialize;
use wasm_bindgen_futures::spawn_local;

use super::fallback::BrowserStorage;
use super::{account, bests};
use crate::browser::http::{ApiRequest, RequestError};
use crate::browser::{local_storage, page};
use wire::{BestJson, ScoreList};

const FIRST_RETRY_DELAY: Duration = Duration::from_secs(4);
const MAX_RETRY_DELAY: Duration = Duration::from_secs(120);

#[derive(Clone, Copy)]
pub struct Profile {
    pub storage: RwSignal<BrowserStorage>,
    /// What went wrong with the last sync.
    pub error: RwSignal<Option<RequestError>>,
    /// Whether there is a session cookie. Its profile may not be in storage yet.
    has_cookie: StoredValue<bool>,
    /// Allows one request at a time, so that a late response cannot overwrite a newer cookie.
    lock: StoredValue<Arc<Mutex<()>>>,
    is_queued: StoredValue<bool>,
    /// Counts syncs, so that only the latest one's retry runs.
    round: StoredValue<u32>,
    delay: StoredValue<Duration>,
}

#[derive(Deserialize)]
struct Accepted {
    best: BestJson,
}

impl Profile {
    pub fn new(storage: RwSignal<BrowserStorage>, has_cookie: bool) -> Self {
        let profile = Self {
            storage,
            error: RwSignal::new(None),
            has_cookie: StoredValue::new(has_cookie),
            lock: StoredValue::default(),
            is_queued: StoredValue::new(false),
            round: StoredValue::new(0),
            delay: StoredValue::new(FIRST_RETRY_DELAY),
        };
        Effect::new(move || untrack(|| profile.start()));
        profile
    }

    pub fn id(self) -> Option<String> {
        self.storage.with_untracked(account::profile)
    }

    /// Whether the server no longer accepts this browser's session.
    pub fn has_lapsed(self) -> bool {
        self.error
            .with(|error| error.as_ref().is_some_and(|error| error.status == 401))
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
            self.round.update_value(|round| *round += 1);
            let error = self.exchange().await.err();
            match error.as_ref().is_some_and(RequestError::is_temporary) {
                true => self.retry_later(),
                false => self.delay.set_value(FIRST_RETRY_DELAY),
            }
            self.error.set(error);
        });
    }

    fn start(self) {
        local_storage::on_change(move |key, old| {
            bests::reconcile(&mut self.storage.write(), &key, old)
        });
        page::on_online(move || self.sync());
        page::on_hidden(move |hidden| {
            // A page brought back by the Back button has missed what other pages stored.
            if !hidden {
                self.storage.notify();
                self.sync();
            }
        });
        self.sync();
    }

    fn retry_later(self) {
        let (round, delay) = (self.round.get_value(), self.delay.get_value());
        self.delay.set_value(MAX_RETRY_DELAY.min(delay * 2));
        let retry = move || {
            if self.round.get_value() == round {
                self.sync();
            }
        };
        set_timeout(retry, delay);
    }

    async fn exchange(self) -> Result<(), RequestError> {
        let is_signing_out = move || self.storage.with_untracked(account::is_signing_out);
        let before = self.id();
        if is_signing_out() {
            self.has_cookie.set_value(false);
            ApiRequest {
                method: "POST",
                path: "/sign-out",
                ..ApiRequest::default()
            }
            .send::<()>()
            .await?;
            account::set_signing_out(&mut self.storage.write(), false);
            return Ok(());
        } else if before.is_none() && !self.has_cookie.get_value() {
            return Ok(());
        }
        let list = ApiRequest {
            method: "GET",
            path: "/scores",
            ..ApiRequest::default()
        }
        .send()
        .await;
        self.has_cookie
            .update_value(|has| *has &= list.as_ref().is_err_and(RequestError::is_temporary));
        let ScoreList { profile, scores } = list?;
        if is_signing_out() || self.id() != before {
            return Ok(());
        }
        account::merge(
            &mut self.storage.write(),
            &profile,
            scores.iter().filter_map(BestJson::read).collect(),
        );
        self.send_unsent(&profile).await
    }

    /// A best that the server will never take does not hold up the others.
    async fn send_unsent(self, profile: &str) -> Result<(), RequestError> {
        let (all, mut outcome) = (bests::all(&mut self.storage.write_untracked()), Ok(()));
        for best in all.iter().filter(|best| !best.sent) {
            let call = ApiRequest {
                method: "POST",
                path: "/scores",
                profile: Some(profile),
                json: serde_json::to_string(&BestJson::of(best)).ok(),
            };
            match call.send().await.map(|Accepted { best }| best.read()) {
                Ok(Some(best)) => account::confirm(&mut self.storage.write(), profile, best),
                Ok(None) => {}
                Err(error) if error.is_temporary() || error.status == 401 => return Err(error),
                Err(error) => outcome = Err(error),
            }
        }
        outcome
    }
}
