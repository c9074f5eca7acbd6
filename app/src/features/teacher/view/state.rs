//! What the server says of a class, kept up to date for its teacher or for a projector.

use std::sync::Arc;

use hanoi::notation::parse_pairs;
use hanoi::{Move, Review};
use leptos::prelude::*;
use serde::Serialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use wasm_bindgen_futures::spawn_local;

use crate::browser::http::{ApiRequest, RequestError};
use crate::browser::{page, time};
use crate::classes::wire::{ClassChange, ClassJson, PupilJson, TableJson};
use crate::classes::{ClassCode, Plan};
use crate::error_code::ErrorCode;
use crate::features::teacher::Choice;
use crate::solvers::{self, Solvers, use_solvers};
use crate::text::{InWords, t};

/// Asking over and over gets through any school's proxy, and needs nothing mended after a restart.
const POLL_MILLIS: u64 = 800;

/// A class, and the key that its requests carry.
#[derive(Clone)]
pub struct Caller {
    pub code: ClassCode,
    pub key: String,
}

/// What the server has said. A projector is told of no pupil and no names.
#[derive(Clone)]
pub struct News {
    pub table: TableJson,
    pupils: Vec<PupilJson>,
    names_version: u32,
}

impl Caller {
    /// `path` is under the class's own.
    pub async fn request<T: DeserializeOwned>(
        &self,
        method: &'static str,
        path: &str,
        json: Option<String>,
    ) -> Result<T, RequestError> {
        let (path, bearer) = (&format!("/classes/{}{path}", self.code), Some(&*self.key));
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

    pub async fn news(&self, is_projected: bool) -> Result<News, RequestError> {
        let (table, pupils, names_version) = match is_projected {
            true => (self.request("GET", "/table", None).await?, Vec::new(), 0),
            false => {
                let class: ClassJson = self.request("GET", "", None).await?;
                (class.table(true), class.pupils, class.names_version)
            }
        };
        Ok(News {
            table,
            pupils,
            names_version,
        })
    }

    pub async fn new_projector_key(&self) -> Result<String, RequestError> {
        #[derive(serde::Deserialize)]
        struct Made {
            projector: String,
        }
        Ok(self
            .request::<Made>("POST", "/projector", None)
            .await?
            .projector)
    }
}

pub fn json(value: &impl Serialize) -> Option<String> {
    serde_json::to_string(value).ok()
}

#[derive(Clone, Copy)]
pub struct ClassState {
    pub code: ClassCode,
    pub key: RwSignal<String>,
    /// A key that the server has been asked to take, and may have taken though no answer came.
    pub next_key: StoredValue<Option<String>>,
    pub table: RwSignal<TableJson>,
    pub plan: Memo<Plan>,
    pub pupils: RwSignal<Vec<PupilJson>>,
    /// It is set at each answer, changed or not.
    pub names_version: RwSignal<u32>,
    /// Each task's, as far as they have been found.
    pub minimums: RwSignal<Vec<u128>>,
    /// Why the class could not be read just now.
    pub read_error: RwSignal<Option<RequestError>>,
    /// Why the class will never answer again: it has been deleted, or this key replaced.
    pub end: Memo<Option<ErrorCode>>,
    /// Why the teacher's last click did nothing.
    pub refusal: RwSignal<Option<String>>,
    is_projected: bool,
    solvers: Solvers,
}

impl ClassState {
    pub fn new(Caller { code, key }: Caller, news: News, is_projected: bool) -> Self {
        let (table, read_error) = (
            RwSignal::new(news.table),
            RwSignal::new(None::<RequestError>),
        );
        let is_why =
            move |why: &ErrorCode| read_error.read().as_ref().is_some_and(|it| it.is(*why));
        let state = Self {
            code,
            key: RwSignal::new(key),
            next_key: StoredValue::new(None),
            table,
            plan: Memo::new(move |_| table.read().plan.clone()),
            pupils: RwSignal::new(news.pupils),
            names_version: RwSignal::new(news.names_version),
            minimums: RwSignal::new(Vec::new()),
            read_error,
            end: Memo::new(move |_| {
                [ErrorCode::NoClass, ErrorCode::WrongKey]
                    .into_iter()
                    .find(is_why)
            }),
            refusal: RwSignal::new(None),
            is_projected,
            solvers: use_solvers(),
        };
        Effect::new(move || spawn_local(state.find_minimums(state.plan.get())));
        spawn_local(state.poll());
        state
    }

    pub fn caller(self) -> Caller {
        let (code, key) = (self.code, self.key.get_untracked());
        Caller { code, key }
    }

    /// It keeps the last that was known of a pupil, whose row outlives them by a moment.
    pub fn live_pupil(self, first: PupilJson) -> Memo<PupilJson> {
        Memo::new(move |before| {
            let pupils = self.pupils.read();
            let found = pupils.iter().find(|pupil| pupil.id == first.id);
            found.or(before).unwrap_or(&first).clone()
        })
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
            let answer = self
                .caller()
                .request::<IgnoredAny>(method, &path, json)
                .await;
            self.refusal
                .set(answer.map(|_| then()).err().map(|error| error.text()));
            self.refresh().await;
        });
    }

    pub fn update(self, change: ClassChange) {
        self.change("PATCH", String::new(), json(&change), || {});
    }

    /// Fetches a game, and calls `then` with it.
    pub fn fetch(self, choice: Choice, then: impl FnOnce(Arc<Review>) + 'static) {
        spawn_local(async move {
            let path = match choice.pupil {
                Some(pupil) => format!("/pupils/{pupil}/games/{}", choice.task),
                None => format!("/table/{}", choice.task),
            };
            let answer = self.caller().request("GET", &path, None).await;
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
            .read_untracked()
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

    async fn find_minimums(self, plan: Plan) {
        let known = self.minimums.read_untracked().len();
        for (index, task) in plan.tasks.iter().enumerate().skip(known) {
            solvers::search(&self.solvers.cache(), &task.puzzle, || true).await;
            let solver = self
                .solvers
                .get(&task.puzzle)
                .expect("a task can be searched");
            // Tasks may have been added meanwhile, and another search begun.
            if self.minimums.read_untracked().len() == index {
                self.minimums
                    .write()
                    .push(solver.distance(task.puzzle.start()));
            }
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
        let caller = self.caller();
        let answer = caller.news(self.is_projected).await;
        if answer
            .as_ref()
            .is_err_and(|error| error.is(ErrorCode::WrongKey))
            && let Some(key) = self.next_key.get_value().filter(|key| *key != caller.key)
        {
            return self.key.set(key);
        }
        self.read_error.set(answer.as_ref().err().cloned());
        let Ok(News {
            table,
            pupils,
            names_version,
        }) = answer
        else {
            return;
        };
        if self.refusal.read_untracked().as_deref() == Some(&RequestError::Unreachable.text()) {
            self.refusal.set(None);
        }
        self.names_version.set(names_version);
        if table != *self.table.read_untracked() {
            self.table.set(table);
        }
        if pupils != *self.pupils.read_untracked() {
            page::keeping_focus(|| self.pupils.set(pupils)).await;
        }
    }
}
