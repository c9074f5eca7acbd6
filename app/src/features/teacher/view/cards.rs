//! A sheet of the pupils' cards, to print and cut out.

use leptos::{html::Input, prelude::*};

use super::manage::Change;
use super::state::json;
use super::teacher::Teacher;
use crate::browser::page;
use crate::classes::wire::PupilJson;
use crate::classes::{Card, MAX_PUPILS, Nickname};
use crate::components::qr::{QrCode, qr_code, warn_if_local};
use crate::text::{href, read_count, t};
use crate::urls::links;

#[component]
pub fn Cards(
    teacher: Teacher,
    origin: String,
    shows_cards: RwSignal<bool>,
    change: RwSignal<Option<Change>>,
) -> impl IntoView {
    let (state, field) = (teacher.state, NodeRef::<Input>::new());
    let back = NodeRef::<leptos::html::Button>::new();
    Effect::new(move || _ = back.get().map(|button| button.focus()));
    let make = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        let Some(field) = field.get() else { return };
        let room = MAX_PUPILS.saturating_sub(state.pupils.read().len());
        match read_count(&field.value())
            .ok()
            .filter(|count| (1..=room as u128).contains(count))
        {
            Some(count) => {
                let body = json(&serde_json::json!({ "count": count as usize }));
                state.change("POST", "/cards".into(), body, move || field.set_value(""));
            }
            None => state
                .refusal
                .set(Some(t!(teacher_cards_room, room, most = MAX_PUPILS))),
        }
    };
    let (warning, origin) = (warn_if_local(&origin), StoredValue::new(origin));
    let card = move |pupil: PupilJson| {
        let (id, nickname) = (pupil.id, Nickname::translate(&pupil.nickname));
        let link = format!(
            "{}{}#card={}",
            origin.get_value(),
            state.code.join_address(),
            pupil.card
        );
        let address = links::host(&origin.read_value()).to_owned() + &href("/join");
        let (label, asked) = (
            t!(teacher_replace_card_of, nickname = &nickname),
            Change::Card(id, nickname.clone()),
        );
        view! {
            <li>
                {QrCode::of(&link).map(qr_code)}
                <div>
                    <h2>{nickname}</h2>
                    <p translate="no">{teacher.book.name_of(Some(id))}</p>
                    <p class="card-code" translate="no">{pupil.card.parse().map(Card::spaced).unwrap_or_default()}</p>
                    <p class="help">{t!(teacher_card_way_in, address, code = state.code.spaced())}</p>
                    <button type="button" aria-label=label on:click=move |_| change.set(Some(asked.clone()))>
                        {t!(teacher_replace_card)}
                    </button>
                </div>
            </li>
        }
    };
    view! {
        <section class="pupil-cards">
            <header>
                <h1>{t!(teacher_cards)}</h1>
                <div class="controls">
                    <button type="button" node_ref=back on:click=move |_| shows_cards.set(false)>{t!(teacher_back_to_class)}</button>
                    <button type="button" class="main" on:click=|_| page::print()>{t!(teacher_print_cards)}</button>
                </div>
            </header>
            <form class="card" on:submit=make>
                <p>{t!(teacher_cards_about)}</p>
                <div class="field">
                    <label for="count">{t!(teacher_cards_count)}</label>
                    <input id="count" node_ref=field inputmode="numeric" autocomplete="off" />
                </div>
                <button>{t!(teacher_make_cards)}</button>
            </form>
            {warning}
            <ul><For each=move || state.pupils.get() key=|pupil| (pupil.id, pupil.card.clone()) children=card /></ul>
        </section>
    }
}
