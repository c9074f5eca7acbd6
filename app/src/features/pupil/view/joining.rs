//! From a class's address to a seat in it.

use leptos::{either::EitherOf3, prelude::*};
use serde::de::IgnoredAny;
use wasm_bindgen_futures::spawn_local;

use super::code_form::JoinForm;
use super::desk::Desk;
use super::who::{Door, WhoIsPlaying, card_in_address};
use crate::browser::http::ApiRequest;
use crate::browser::{page, tab};
use crate::classes::ClassCode;
use crate::error_code::ErrorCode;
use crate::solvers::{self, use_solvers};
use crate::storage::classes::{self, Seat};
use crate::storage::{BrowserStorage, SeatId};
use crate::text::t;

#[derive(Clone)]
enum Stage {
    /// With the code as it was read.
    NoClass(String),
    Asking(Door),
    Seated(SeatId, Box<Seat>),
}

/// It reads the code from the address, so one stored page serves every class with no connection.
#[component]
pub fn Joining() -> impl IntoView {
    let (solvers, storage) = (use_solvers(), RwSignal::new(BrowserStorage::default()));
    let stage = RwSignal::new(None);
    let sit_down = Callback::new(move |(id, seat): (SeatId, Seat)| {
        tab::write(&classes::tab_key("playing", id.code), Some(id.number));
        stage.set(None);
        spawn_local(async move {
            solvers::search(&solvers.cache(), &seat.current_task().puzzle, || true).await;
            stage.set(Some(Stage::Seated(id, seat.into())));
        });
    });
    let code = || {
        page::path()
            .rsplit('/')
            .next()
            .unwrap_or_default()
            .parse::<ClassCode>()
    };
    let door = Door::new(storage, sit_down);
    let arrive = move || async move {
        let Ok(code) = code() else {
            return stage.set(Some(Stage::NoClass(String::new())));
        };
        let (key, card) = (classes::tab_key("playing", code), card_in_address());
        // Whoever opens the link next may be another child, even in this tab.
        let number = tab::read(&key).filter(|_| tab::has_returned() && card.is_none());
        tab::write(&key, number);
        let id = number.map(|number| SeatId { code, number });
        if let Some(seated) = id.and_then(|id| Some((id, classes::seat(&mut storage.write(), id)?)))
        {
            return sit_down.run(seated);
        }
        door.open(code);
        let path = &format!("/classes/{code}/joining");
        let request = ApiRequest {
            method: "GET",
            path,
            ..ApiRequest::default()
        };
        if door.seats.read_untracked().is_empty()
            && request
                .send::<IgnoredAny>()
                .await
                .is_err_and(|it| it.is(ErrorCode::NoClass))
        {
            return stage.set(Some(Stage::NoClass(code.spaced())));
        }
        stage.set(Some(Stage::Asking(door)));
        if let Some(card) = card {
            page::replace_query(&code.join_address());
            door.use_card(&card);
        }
    };
    Effect::new(move || {
        spawn_local(arrive());
        page::on_fragment_change(|| _ = card_in_address().inspect(|_| page::reload()));
    });
    let draw = move |stage| match stage {
        Stage::NoClass(typed) => {
            EitherOf3::A(view! { <JoinForm typed why=Some(t!(pupil_no_such_class).into()) /> })
        }
        Stage::Asking(door) => EitherOf3::B(view! { <WhoIsPlaying door /> }),
        Stage::Seated(id, seat) => {
            EitherOf3::C(view! { <Desk id seat=*seat storage is_new=door.is_new.get_value() /> })
        }
    };
    view! {
        <div class="drawn-later joining" class:waiting=move || stage.read().is_none()>
            {move || stage.get().map(draw)}
        </div>
    }
}
