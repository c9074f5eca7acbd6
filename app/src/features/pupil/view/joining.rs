//! From a class's address to a seat in it.

use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::desk::Desk;
use super::state::join;
use crate::browser::page;
use crate::classes::ClassCode;
use crate::solvers::{self, use_solvers};
use crate::storage::{BrowserStorage, classes};

/// It reads the code from the address, so one stored page serves every class with no connection.
#[component]
pub fn Joining() -> impl IntoView {
    let (solvers, storage) = (use_solvers(), RwSignal::new(BrowserStorage::default()));
    let (seated, refusal) = (RwSignal::new(None), RwSignal::new(None::<String>));
    let sit_down = move || async move {
        let typed = page::path().rsplit('/').next().unwrap_or_default().parse();
        let code: ClassCode = typed.map_err(|error| format!("{error}"))?;
        let stored = classes::seat(&mut storage.write(), code);
        let seat = match stored {
            Some(seat) => seat,
            None => join(storage, code).await.map_err(|error| error.message)?,
        };
        let puzzle = seat.membership.plan.tasks[seat.task].puzzle;
        solvers::search(&solvers.cache(), &puzzle, || true).await;
        seated.set(Some((code, seat)));
        Ok(())
    };
    let attempt = move || {
        refusal.set(None);
        spawn_local(async move { refusal.set(sit_down().await.err()) });
    };
    Effect::new(attempt);
    let refused = move |why: String| {
        view! {
            <div class="lost">
                <h1>"You’re not in yet"</h1>
                <p role="alert">{why}</p>
                <div class="controls">
                    <button type="button" class="main" on:click=move |_| attempt()>
                        "Try again"
                    </button>
                    <a class="button" href="/join">"Type a code"</a>
                </div>
            </div>
        }
    };
    view! {
        <div
            class="drawn-later joining"
            class:waiting=move || seated.read().is_none() && refusal.read().is_none()
        >
            {move || refusal.get().map(refused)}
            {move || seated.get().map(|(code, seat)| view! { <Desk code seat storage /> })}
        </div>
    }
}
