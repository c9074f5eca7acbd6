//! Every pupil's board, with the stuck ones first.

use leptos::prelude::*;

use super::teacher::Teacher;
use crate::classes::wire::PupilJson;
use crate::components::board::{Board, Scene};
use crate::features::teacher::{Choice, Standing, Tile};
use crate::text::t;

#[component]
pub fn Grid(teacher: Teacher, on_choose: Callback<Choice>) -> impl IntoView {
    let state = teacher.state;
    let standing = move |pupil: &PupilJson| Standing::of(pupil, &state.plan.read().tasks);
    let in_order = move || {
        let mut pupils = state.pupils.get();
        pupils.sort_by_key(standing);
        pupils
    };
    let tally = move |kind: Standing| {
        let count = Memo::new(move |_| {
            state
                .pupils
                .read()
                .iter()
                .filter(|pupil| standing(pupil) == kind)
                .count()
        });
        view! {
            <div hidden=move || kind == Standing::Away && count.get() == 0>
                <dt>{kind.name()}</dt> <dd>{count}</dd>
            </div>
        }
    };
    let is_empty = move || state.pupils.read().is_empty();
    view! {
        <section class="live" aria-labelledby="live">
            <header>
                <h2 id="live">{t!(teacher_right_now)}</h2>
                <dl class="tally" hidden=is_empty>{Standing::ALL.map(tally)}</dl>
            </header>
            <p class="empty" hidden=move || !is_empty()>{t!(teacher_no_boards)}</p>
            <ul class="tiles">
                <For each=in_order key=|pupil| pupil.id let:pupil>
                    <PupilTile teacher pupil on_choose />
                </For>
            </ul>
        </section>
    }
}

#[component]
fn PupilTile(teacher: Teacher, pupil: PupilJson, on_choose: Callback<Choice>) -> impl IntoView {
    let state = teacher.state;
    let (id, pupil) = (pupil.id, state.live_pupil(pupil));
    let tile = Memo::new(move |_| Tile::new(&pupil.read(), &state.plan.read().tasks));
    let task = move || state.plan.read().tasks[tile.read().task].clone();
    let scene = Memo::new(move |_| Scene::still(&task().puzzle, tile.read().position));
    let standing = move || tile.read().standing.name();
    let style = move || tile.read().standing.style();
    let choose = move |_| on_choose.run(Choice::latest(id, tile.read().task));
    view! {
        <li>
            <button type="button" class="pupil" data-standing=style on:click=choose>
                <strong>{move || tile.read().nickname.clone()}</strong> " "
                <span class="real-name" translate="no">{teacher.book.name_of(Some(id))}</span> " "
                <span class="standing">{standing}</span> " "
                <span class="help why">{move || tile.read().why}</span> " "
                <div aria-hidden="true"><Board scene /></div>
                <span>{move || task().name()}</span> " "
                <span class="help">{move || tile.read().progress.clone()}</span> " "
                <span class="help">{move || tile.read().pause.clone()}</span>
            </button>
        </li>
    }
}
