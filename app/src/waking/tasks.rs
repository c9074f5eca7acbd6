//! Runs Leptos's tasks, and can hold new ones back.

use std::cell::RefCell;

use any_spawner::{CustomExecutor, PinnedFuture, PinnedLocalFuture};
use wasm_bindgen_futures::spawn_local;

thread_local! {
    static HELD: RefCell<Option<Vec<PinnedLocalFuture<()>>>> = const { RefCell::new(None) };
}

pub struct Tasks;

impl Tasks {
    pub fn hold() {
        HELD.set(Some(Vec::new()));
    }

    pub fn release() {
        HELD.take().into_iter().flatten().for_each(spawn_local);
    }
}

impl CustomExecutor for Tasks {
    fn spawn(&self, task: PinnedFuture<()>) {
        self.spawn_local(task);
    }

    fn spawn_local(&self, task: PinnedLocalFuture<()>) {
        HELD.with_borrow_mut(|held| match held {
            Some(held) => held.push(task),
            None => spawn_local(task),
        });
    }

    fn poll_local(&self) {}
}
