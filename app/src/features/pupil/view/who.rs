//! "Who is playing?": a pupil who has played here, one with a card, or a new one.

use leptos::{html::Input, prelude::*};
use wasm_bindgen_futures::spawn_local;

use super::code_form::CodeField;
use crate::browser::http::ApiRequest;
use crate::browser::{page, tab};
use crate::classes::wire::Joiner;
use crate::classes::{Card, ClassCode, Nickname, TOKEN_LENGTH, token_from};
use crate::storage::classes::{self, Seat};
use crate::storage::{BrowserStorage, SeatId};
use crate::text::{InWords, t};

/// The way into one class.
#[derive(Clone, Copy)]
pub struct Door {
    pub seats: RwSignal<Vec<(SeatId, Seat)>>,
    /// Whether the pupil has just been given their nickname.
    pub is_new: StoredValue<bool>,
    code: StoredValue<Option<ClassCode>>,
    /// The token that a new pupil will have. Until they have it, each try sends the same one.
    token: StoredValue<Option<String>>,
    has_card: RwSignal<bool>,
    refusal: RwSignal<Option<String>>,
    is_busy: StoredValue<bool>,
    storage: RwSignal<BrowserStorage>,
    sit_down: Callback<(SeatId, Seat)>,
}

pub fn card_in_address() -> Option<String> {
    page::fragment().strip_prefix("#card=").map(String::from)
}

impl Door {
    pub fn new(storage: RwSignal<BrowserStorage>, sit_down: Callback<(SeatId, Seat)>) -> Self {
        Self {
            seats: RwSignal::default(),
            is_new: StoredValue::new(false),
            code: StoredValue::new(None),
            token: StoredValue::new(None),
            has_card: RwSignal::new(false),
            refusal: RwSignal::new(None),
            is_busy: StoredValue::new(false),
            storage,
            sit_down,
        }
    }

    pub fn open(self, code: ClassCode) {
        let mut seats = classes::seats(&mut self.storage.write());
        seats.retain(|(id, seat)| id.code == code && !seat.is_out);
        self.seats.set(seats);
        self.code.set_value(Some(code));
        self.token
            .set_value(tab::read(&classes::tab_key("joining", code)));
        page::on_online(move || self.refusal.set(None));
    }

    pub fn use_card(self, typed: &str) {
        self.has_card.set(true);
        match typed.parse::<Card>() {
            Ok(card) => self.enter(Joiner {
                card: Some(card.to_string()),
                token: None,
            }),
            Err(error) => self.refusal.set(Some(error.in_words())),
        }
    }

    fn join(self) {
        let made = || token_from(&page::random_bytes::<TOKEN_LENGTH>());
        let token = Some(self.token.write_value().get_or_insert_with(made).clone());
        self.enter(Joiner { card: None, token });
    }

    fn enter(self, joiner: Joiner) {
        let is_busy = || std::mem::replace(&mut *self.is_busy.write_value(), true);
        let Some(code) = self.code.get_value().filter(|_| !is_busy()) else {
            return;
        };
        let key = classes::tab_key("joining", code);
        tab::write(&key, self.token.get_value());
        spawn_local(async move {
            let (path, json) = (
                &format!("/classes/{code}/pupils"),
                serde_json::to_string(&joiner).ok(),
            );
            let answer = ApiRequest {
                method: "POST",
                path,
                json,
                ..ApiRequest::default()
            }
            .send()
            .await;
            self.is_busy.set_value(false);
            match answer {
                Ok(membership) => {
                    tab::write(&key, None::<()>);
                    self.is_new.set_value(joiner.card.is_none());
                    let seated = classes::take_seat(&mut self.storage.write(), code, membership);
                    self.sit_down.run(seated);
                }
                Err(error) => self.refusal.set(Some(error.text())),
            }
        });
    }
}

#[component]
pub fn WhoIsPlaying(door: Door) -> impl IntoView {
    let field = NodeRef::<Input>::new();
    Effect::new(move || _ = field.get().map(|field| field.focus()));
    let ask_for_card = move |has_card| {
        door.refusal.set(None);
        door.has_card.set(has_card);
    };
    let pupil = move |(id, seat): (SeatId, Seat)| {
        let nickname = Nickname::translate(&seat.membership.nickname);
        // Another tab may have played on since the list was drawn.
        let choose = move |_| {
            let stored = classes::seat(&mut door.storage.write(), id);
            door.sit_down
                .run((id, stored.unwrap_or_else(|| seat.clone())));
        };
        view! { <button type="button" class="nickname" on:click=choose>{nickname}</button> }
    };
    let choices = move || {
        view! {
            {door.seats.get_untracked().into_iter().map(pupil).collect_view()}
            <button type="button" class:main=door.seats.read_untracked().is_empty() on:click=move |_| door.join()>
                {t!(pupil_new)}
            </button>
            <button type="button" on:click=move |_| ask_for_card(true)>{t!(pupil_have_card)}</button>
            {move || door.refusal.get().map(|why| view! { <p class="warning" role="alert">{why}</p> })}
            <p class="help">{t!(pupil_join_help)}</p>
        }
    };
    let card = move || {
        view! {
            <CodeField label=t!(pupil_card_label) typed=String::new() why=door.refusal field />
            <button class="main">{t!(pupil_carry_on)}</button>
            <button type="button" on:click=move |_| ask_for_card(false)>{t!(pupil_no_card)}</button>
        }
    };
    let send = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        door.use_card(&field.get().map(|it| it.value()).unwrap_or_default());
    };
    let has_card = Memo::new(move |_| door.has_card.get());
    view! {
        <form class="card join" on:submit=send>
            <h1>{t!(pupil_who_is_playing)}</h1>
            {move || if has_card.get() { card().into_any() } else { choices().into_any() }}
        </form>
    }
}
