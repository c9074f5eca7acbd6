//! Each pupil's best for each task, with the teacher's own names for them.

use leptos::{either::Either, prelude::*};

use super::manage::Deletion;
use super::state::ClassState;
use crate::browser::download;
use crate::classes::wire::PupilJson;
use crate::classes::{Nickname, Task};
use crate::features::teacher::{Choice, results_csv};
use crate::text::{grouped, sentences, t};

const MAX_NAME_LENGTH: u32 = 100;

#[component]
pub fn Results(
    state: ClassState,
    on_choose: Callback<Choice>,
    deletion: RwSignal<Option<Deletion>>,
) -> impl IntoView {
    let is_ready = move || state.minimums.read().len() == state.plan.read_value().tasks.len();
    let download = move |_| {
        if is_ready() {
            let csv = results_csv(
                &state.class.read(),
                &state.minimums.read(),
                &state.taught.read().names,
                download::separator(),
            );
            download::save_csv(&t!(teacher_csv_file, code = state.code.to_string()), &csv);
        }
    };
    let heading = |task: &Task| view! { <th scope="col">{task.name()}</th> };
    let about_names = move || match state.storage.read().error() {
        None => t!(teacher_names_stay_here),
        Some(_) => {
            t!(teacher_names_not_stored)
        }
    };
    let about = move || sentences([t!(teacher_results_about), about_names()]);
    view! {
        <section class="card class-results" hidden=move || state.class.read().pupils.is_empty()>
            <header>
                <h2 id="results">{t!(teacher_results)}</h2>
                <button
                    type="button"
                    aria-disabled=move || (!is_ready()).then_some("true")
                    on:click=download
                >
                    {t!(teacher_download_csv)}
                </button>
            </header>
            <p class="help">{about}</p>
            <div class="wide" role="region" aria-labelledby="results" tabindex="0">
                <table>
                    <thead>
                        <tr>
                            <th scope="col">{t!(teacher_results_pupil)}</th>
                            {state.plan.read_value().tasks.iter().map(heading).collect_view()}
                            <th scope="col"><span>{t!(teacher_results_remove)}</span></th>
                        </tr>
                    </thead>
                    <tbody>
                        <For
                            each=move || state.class.read().pupils.clone()
                            key=|pupil| pupil.id
                            let:pupil
                        >
                            <Row state pupil on_choose deletion />
                        </For>
                    </tbody>
                </table>
            </div>
        </section>
    }
}

#[component]
fn Row(
    state: ClassState,
    pupil: PupilJson,
    on_choose: Callback<Choice>,
    deletion: RwSignal<Option<Deletion>>,
) -> impl IntoView {
    let (id, nickname) = (
        pupil.id,
        StoredValue::new(Nickname::translate(&pupil.nickname)),
    );
    let pupil = state.live_pupil(pupil);
    let cell = move |task: usize| {
        let win = Memo::new(move |_| pupil.read().win(task).map(|win| (win.count, win.hinted)));
        let content = move || match win.get() {
            Some((count, hinted)) => Either::Left(view! {
                <button
                    type="button"
                    title=t!(teacher_review_game, moves = count)
                    on:click=move |_| on_choose.run(Choice::best(id, task))
                >
                    {grouped(count)}
                    {hinted.then(|| view! { <small>" " {t!(teacher_hinted)}</small> })}
                </button>
            }),
            None => Either::Right("–"),
        };
        view! { <td>{content}</td> }
    };
    let rename = move |event| {
        let name = event_target_value(&event);
        state.edit_record(|class| match name.trim() {
            "" => _ = class.names.remove(&id),
            _ => _ = class.names.insert(id, name),
        });
    };
    let name = Memo::new(move |_| state.name_of(id).unwrap_or_default());
    let remove = move |_| deletion.set(Some(Deletion::Pupil(id, nickname.get_value())));
    view! {
        <tr>
            <th scope="row">
                <span>{nickname.get_value()}</span>
                <input
                    placeholder=t!(teacher_real_name)
                    aria-label=t!(teacher_real_name_of, nickname = nickname.get_value())
                    autocomplete="off"
                    spellcheck="false"
                    maxlength=MAX_NAME_LENGTH
                    prop:value=name
                    on:input=rename
                />
            </th>
            {(0..state.plan.read_value().tasks.len()).map(cell).collect_view()}
            <td>
                <button
                    type="button"
                    class="remove"
                    aria-label=t!(teacher_remove_named, nickname = nickname.get_value())
                    title=t!(teacher_remove_pupil)
                    on:click=remove
                >
                    "✕"
                </button>
            </td>
        </tr>
    }
}
