//! A class's reactive state: what the server says of it, and what this browser adds.

use std::sync::Arc;

use hanoi::notation::parse_pairs;
use hanoi::{Move, Review};
use leptos::prelude::*;
use serde::de::DeserializeOwned;
use wasm_bindgen_futures::spawn_local;

use crate::browser::http::{ApiRequest, RequestError};
use crate::browser::{local_storage, page, time};
use crate::classes::ClassCode;
use crate::classes::wire::{ClassChange, ClassJson, Plan, PupilJson};
use crate::error_code::ErrorCode;
use crate::features::teacher::Choice;
use crate::solvers::{self, Solvers, use_solvers};
use crate::storage::BrowserStorage;
use crate::storage::classes::{self, TaughtClass};
use crate::text::{InWords, href, t};

/// Asking over and over gets through any school's proxy, and needs nothing mended after a restart.
const POLL_MILLIS: u64 = 800;

/// `path` is under `/classes`.
pub async fn request<T: DeserializeOwned>(
    method: &'static str,
    path: String,
    key: String,
    json: Option<String>,
) -> Result<T, RequestError> {
    let (path, bearer) = (&format!("/classes/{path}"), Some(&*key));
    ApiRequest {
        method,
        path,
        bearer,
        json,
        ..ApiRequest::default()
    }
    .send()
    .await
}

#[derive(Clone, Copy)]
pub struct ClassState {
    pub code: ClassCode,
    pub plan: StoredValue<Plan>,
    pub class: RwSignal<ClassJson>,
    /// Each task's, as far as they have been found.
    pub minimums: RwSignal<Vec<u128>>,
    pub taught: RwSignal<TaughtClass>,
    pub storage: RwSignal<BrowserStorage>,
    /// Why the class could not be read just now.
    pub read_error: RwSignal<Option<RequestError>>,
    /// Why the teacher's last click did nothing.
    pub refusal: RwSignal<Option<String>>,
    key: StoredValue<String>,
    solvers: Solvers,
}

impl ClassState {
    pub fn new(code: ClassCode, key: String, class: ClassJson) -> Self {
        let state = Self {
            code,
            plan: StoredValue::new(class.plan.clone()),
            class: RwSignal::new(class),
            minimums: RwSignal::new(Vec::new()),
            taught: RwSignal::new(TaughtClass::default()),
            storage: RwSignal::new(BrowserStorage::default()),
            read_error: RwSignal::new(None),
            refusal: RwSignal::new(None),
            key: StoredValue::new(key),
            solvers: use_solvers(),
        };
        state.edit_record(|_| {});
        local_storage::on_change(move |_, _| {
            let stored = classes::taught(&mut state.storage.write_untracked(), code);
            stored
                .into_iter()
                .for_each(|stored| state.taught.set(stored));
        });
        spawn_local(state.find_minimums());
        spawn_local(state.poll());
        state
    }

    /// The projector view's address, with the key.
    pub fn projector_address(self) -> String {
        let (code, key) = (self.code, self.key.get_value());
        href(&format!("/class/{code}?view=projector#{key}"))
    }

    pub fn private_link(self) -> String {
        page::origin() + &self.code.teacher_address(&self.key.read_value())
    }

    /// It keeps the last that was known of a pupil, whose row outlives them by a moment.
    pub fn live_pupil(self, first: PupilJson) -> Memo<PupilJson> {
        Memo::new(move |before| {
            let class = self.class.read();
            let found = class.pupils.iter().find(|pupil| pupil.id == first.id);
            found.or(before).unwrap_or(&first).clone()
        })
    }

    pub fn name_of(self, pupil: u32) -> Option<String> {
        self.taught.read().names.get(&pupil).cloned()
    }

    /// Changes what this browser keeps. It is read first, since another tab may have changed it.
    pub fn edit_record(self, change: impl FnOnce(&mut TaughtClass)) {
        let mut storage = self.storage.write();
        let mut taught = classes::taught(&mut storage, self.code).unwrap_or_else(|| TaughtClass {
            date: time::date(),
            plan: Some(self.plan.get_value()),
            ..TaughtClass::default()
        });
        taught.key = self.key.get_value();
        change(&mut taught);
        classes::set_taught(&mut storage, self.code, Some(&taught));
        self.taught.set(taught);
    }

    /// Asks the server for a change, at `path` under the class's own. `then` runs if it is made.
    pub fn change(
        self,
        method: &'static str,
        path: String,
        json: Option<String>,
        then: impl FnOnce() + 'static,
    ) {
        spawn_local(async move {
            let path = format!("{}{path}", self.code);
            let answer = request::<()>(method, path, self.key.get_value(), json).await;
            self.refusal
                .set(answer.map(|()| then()).err().map(|error| error.text()));
            self.refresh().await;
        });
    }

    pub fn update(self, change: ClassChange) {
        self.change(
            "PATCH",
            String::new(),
            serde_json::to_string(&change).ok(),
            || {},
        );
    }

    /// Fetches a game, and calls `then` with it.
    pub fn fetch(self, choice: Choice, then: impl FnOnce(Arc<Review>) + 'static) {
        spawn_local(async move {
            let path = format!(
                "{}/pupils/{}/games/{}",
                self.code, choice.pupil, choice.task
            );
            let answer = request("GET", path, self.key.get_value(), None).await;
            let moves = (answer.map_err(|error| error.text())).and_then(|games| {
                parse_pairs(&choice.pick(games)).map_err(|_| t!(teacher_game_unreadable).into())
            });
            match moves {
                Ok(moves) => self.review(choice.task, moves, then),
                Err(why) => self.refusal.set(Some(why)),
            }
        });
    }

    /// Calls `then` with the review of `moves`, if the class has such a task.
    pub fn review(self, task: usize, moves: Vec<Move>, then: impl FnOnce(Arc<Review>) + 'static) {
        let Some(puzzle) = self
            .plan
            .read_value()
            .tasks
            .get(task)
            .map(|task| task.puzzle)
        else {
            return;
        };
        let judge = move || {
            let review = self.solvers.cache().review(puzzle, moves).map(Arc::new);
            self.refusal
                .set(review.map(then).err().map(|error| error.in_words()));
        };
        self.solvers.when_ready(puzzle, || true, judge);
    }

    pub fn is_deleted(self) -> bool {
        (self.read_error.read().as_ref()).is_some_and(|error| error.is(ErrorCode::NoClass))
    }

    async fn find_minimums(self) {
        for task in self.plan.get_value().tasks {
            solvers::search(&self.solvers.cache(), &task.puzzle, || true).await;
            let solver = self
                .solvers
                .get(&task.puzzle)
                .expect("a task can be searched");
            self.minimums
                .write()
                .push(solver.distance(task.puzzle.start()));
        }
    }

    async fn poll(self) {
        while (self.read_error.read_untracked().as_ref()).is_none_or(RequestError::is_temporary) {
            time::sleep(POLL_MILLIS).await;
            if !page::is_hidden() {
                self.refresh().await;
            }
        }
    }

    async fn refresh(self) {
        let answer =
            request::<ClassJson>("GET", self.code.to_string(), self.key.get_value(), None).await;
        self.read_error.set(answer.as_ref().err().cloned());
        if let Some(class) = answer
            .ok()
            .filter(|class| *class != *self.class.read_untracked())
        {
            page::keeping_focus(|| self.class.set(class)).await;
        }
    }
}
