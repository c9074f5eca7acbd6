//! Keeps the bests in this browser and those in a profile the same. With no profile, it sends
//! nothing.

mod actions;

use std::sync::Arc;
use std::time::Duration;

use futures_util::lock::Mutex;
use leptos::prelude::*;
use serde::Deserialize;
use wasm_bindgen_futures::spawn_local;

use crate::browser::http::{Call, Failure};
use crate::browser::page;
use crate::browser::storage::{self, LocalStorage};
use crate::saves::Keeper;
use crate::wire::{BestJson, ScoreList};

const FIRST_RETRY: Duration = Duration::from_secs(4);
const LONGEST_RETRY: Duration = Duration::from_secs(120);

#[derive(Clone, Copy)]
pub struct Profile {
    pub keeper: RwSignal<Keeper<LocalStorage>>,
    /// What went wrong with the last sync.
    pub failure: RwSignal<Option<Failure>>,
    /// A cookie may name a profile that storage does not know yet.
    has_cookie: StoredValue<bool>,
    /// One exchange at a time, so that an old answer never undoes a new cookie.
    turn: StoredValue<Arc<Mutex<()>>>,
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
    pub fn new(keeper: RwSignal<Keeper<LocalStorage>>, has_cookie: bool) -> Self {
        let profile = Self {
            keeper,
            failure: RwSignal::new(None),
            has_cookie: StoredValue::new(has_cookie),
            turn: StoredValue::default(),
            is_queued: StoredValue::new(false),
            round: StoredValue::new(0),
            delay: StoredValue::new(FIRST_RETRY),
        };
        Effect::new(move || untrack(|| profile.wake()));
        profile
    }

    pub fn id(self) -> Option<String> {
        self.keeper.with_untracked(Keeper::profile)
    }

    /// Whether the server has forgotten this browser.
    pub fn has_lapsed(self) -> bool {
        self.failure.with(|failure| {
            failure
                .as_ref()
                .is_some_and(|failure| failure.status == 401)
        })
    }

    /// Starts a sync, and tries again until the server answers.
    pub fn sync(self) {
        if std::mem::replace(&mut *self.is_queued.write_value(), true) {
            return;
        }
        spawn_local(async move {
            let turn = self.turn.get_value();
            let _turn = turn.lock().await;
            self.is_queued.set_value(false);
            self.round.update_value(|round| *round += 1);
            let failure = self.exchange().await.err();
            match failure.as_ref().is_some_and(Failure::may_pass) {
                true => self.retry_later(),
                false => self.delay.set_value(FIRST_RETRY),
            }
            self.failure.set(failure);
        });
    }

    fn wake(self) {
        storage::on_change(move |key, old| self.keeper.write().notice_change(&key, old));
        page::on_online(move || self.sync());
        page::on_hidden(move |hidden| {
            // A page brought back by the Back button has missed what other pages stored.
            if !hidden {
                self.keeper.write().refresh();
                self.sync();
            }
        });
        self.sync();
    }

    fn retry_later(self) {
        let (round, delay) = (self.round.get_value(), self.delay.get_value());
        self.delay.set_value(LONGEST_RETRY.min(delay * 2));
        let retry = move || {
            if self.round.get_value() == round {
                self.sync();
            }
        };
        set_timeout(retry, delay);
    }

    async fn exchange(self) -> Result<(), Failure> {
        let is_leaving = move || self.keeper.with_untracked(Keeper::is_leaving);
        let before = self.id();
        if is_leaving() {
            self.has_cookie.set_value(false);
            Call {
                method: "POST",
                path: "/sign-out",
                ..Call::default()
            }
            .send::<()>()
            .await?;
            self.keeper.write().set_leaving(false);
            return Ok(());
        } else if before.is_none() && !self.has_cookie.get_value() {
            return Ok(());
        }
        let list = Call {
            method: "GET",
            path: "/scores",
            ..Call::default()
        }
        .send()
        .await;
        self.has_cookie
            .update_value(|has| *has &= list.as_ref().is_err_and(Failure::may_pass));
        let ScoreList { profile, scores } = list?;
        if is_leaving() || self.id() != before {
            return Ok(());
        }
        self.keeper
            .write()
            .merge(&profile, scores.iter().filter_map(BestJson::read).collect());
        self.send_unsent(&profile).await
    }

    /// One that the server will never take does not hold up the others.
    async fn send_unsent(self, profile: &str) -> Result<(), Failure> {
        let (bests, mut outcome) = (self.keeper.write_untracked().bests(), Ok(()));
        for best in bests.iter().filter(|best| !best.sent) {
            let call = Call {
                method: "POST",
                path: "/scores",
                profile: Some(profile),
                json: serde_json::to_string(&BestJson::of(best)).ok(),
            };
            match call.send().await.map(|Accepted { best }| best.read()) {
                Ok(Some(best)) => self.keeper.write().confirm(profile, best),
                Ok(None) => {}
                Err(failure) if failure.may_pass() || failure.status == 401 => return Err(failure),
                Err(failure) => outcome = Err(failure),
            }
        }
        outcome
    }
}
