//! From a class's address to a seat in it.

use leptos::{either::Either, prelude::*};
use wasm_bindgen_futures::spawn_local;

use super::desk::Desk;
use super::pupil::join;
use crate::browser::page;
use crate::classes::ClassCode;
use crate::error_code::ErrorCode;
use crate::solvers::{self, use_solvers};
use crate::storage::{BrowserStorage, classes};
use crate::text::{href, t};

#[derive(Clone)]
enum Refusal {
    /// With the code as it was read.
    NoClass(String),
    Other(String),
}

/// It reads the code from the address, so one stored page serves every class with no connection.
#[component]
pub fn Joining() -> impl IntoView {
    let (solvers, storage) = (use_solvers(), RwSignal::new(BrowserStorage::default()));
    let (seated, refusal) = (RwSignal::new(None), RwSignal::new(None::<Refusal>));
    let sit_down = move || async move {
        let typed = page::path().rsplit('/').next().unwrap_or_default().parse();
        let code: ClassCode = typed.map_err(|_| Refusal::NoClass(String::new()))?;
        let stored = classes::seat(&mut storage.write(), code);
        let seat =
            match stored {
                Some(seat) => seat,
                None => join(storage, code).await.map_err(|error| {
                    match error.is(ErrorCode::NoClass) {
                        true => Refusal::NoClass(code.spaced()),
                        false => Refusal::Other(error.text()),
                    }
                })?,
            };
        let puzzle = seat.current_task().puzzle;
        solvers::search(&solvers.cache(), &puzzle, || true).await;
        seated.set(Some((code, seat)));
        Ok(())
    };
    let attempt = move || {
        refusal.set(None);
        spawn_local(async move { refusal.set(sit_down().await.err()) });
    };
    Effect::new(attempt);
    let refused = move |refusal| match refusal {
        Refusal::NoClass(typed) => {
            let why = t!(pupil_no_such_class);
            Either::Left(view! { <CodeForm typed why=Some(why.into()) /> })
        }
        Refusal::Other(why) => Either::Right(view! {
            <div class="lost">
                <h1>{t!(pupil_not_in_yet)}</h1>
                <p role="alert">{why}</p>
                <div class="controls">
                    <button type="button" class="main" on:click=move |_| attempt()>
                        {t!(classes_try_again)}
                    </button>
                </div>
            </div>
        }),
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

/// Where a code is typed. `why` is what is wrong with the last one.
#[component]
pub fn CodeForm(typed: String, why: Option<String>) -> impl IntoView {
    view! {
        <form class="card join" data-carried action=href("/join")>
            <h1>{t!(pupil_join_heading)}</h1>
            <div class="field">
                <label for="code">{t!(pupil_code_label)}</label>
                <input
                    id="code"
                    name="code"
                    value=typed
                    autocapitalize="characters"
                    autocomplete="off"
                    spellcheck="false"
                    aria-invalid=why.is_some().then_some("true")
                    aria-describedby="fault"
                />
                <p id="fault" class="warning" role="alert">{why.clone()}</p>
            </div>
            <button class="main">{t!(pupil_join)}</button>
            <p class="help">{t!(pupil_join_help)}</p>
        </form>
    }
}
