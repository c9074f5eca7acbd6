//! Getting a puzzle's solver. Some take a search, which the browser runs in slices so that the page
//! stays responsive.

use std::ops::ControlFlow;
use std::sync::{Arc, LazyLock};

use futures_util::lock::Mutex;
use hanoi::solver::{Search, SolveError};
use hanoi::{Puzzle, Solver, SolverCache};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::browser::time;

/// Leaves half of a frame for everything else.
const SLICE_MILLIS: u64 = 8;
const POSITIONS_PER_CLOCK_CHECK: usize = 2000;

/// One search at a time, so that a second request for the same one finds it cached.
static SEARCH_LOCK: LazyLock<Mutex<()>> = LazyLock::new(Mutex::default);

/// A handle to the `Arc<SolverCache>` that the server, or the browser, provides as context.
#[derive(Clone, Copy)]
pub struct Solvers(StoredValue<Arc<SolverCache>>);

pub fn use_solvers() -> Solvers {
    Solvers(StoredValue::new(expect_context()))
}

impl Solvers {
    pub fn cache(self) -> Arc<SolverCache> {
        self.0.get_value()
    }

    /// It blocks if there is a search to do, so the browser calls it only once `puzzle` is ready.
    pub fn get(self, puzzle: &Puzzle) -> Result<Solver, SolveError> {
        self.cache().solver(puzzle)
    }

    /// Calls `then` once [`get`](Self::get) would not block, which is usually at once. It gives up
    /// if `is_wanted` turns false.
    pub fn when_ready(
        self,
        puzzle: Puzzle,
        is_wanted: impl Fn() -> bool + 'static,
        then: impl FnOnce() + 'static,
    ) {
        let cache = self.cache();
        if cache.get(&puzzle).is_some() {
            return then();
        }
        spawn_local(async move {
            search(&cache, &puzzle, &is_wanted).await;
            if is_wanted() {
                then();
            }
        });
    }
}

/// Puts the solver for `puzzle` in `cache`, unless it is too large or `is_wanted` turns false.
pub async fn search(cache: &SolverCache, puzzle: &Puzzle, is_wanted: impl Fn() -> bool) {
    let _guard = SEARCH_LOCK.lock().await;
    if cache.get(puzzle).is_some() {
        return;
    }
    let Ok(mut search) = Search::new(puzzle) else {
        return;
    };
    let mut slice_end = time::now() + SLICE_MILLIS;
    while is_wanted() {
        match search.run(POSITIONS_PER_CLOCK_CHECK) {
            ControlFlow::Continue(unfinished) => search = unfinished,
            ControlFlow::Break(solver) => return cache.insert(solver),
        }
        if time::now() >= slice_end {
            time::pause().await;
            slice_end = time::now() + SLICE_MILLIS;
        }
    }
}
