//! Each pupil's best for each task, with the teacher's own names for them.

use leptos::{either::Either, prelude::*};

use super::manage::Deletion;
use super::state::ClassState;
use crate::browser::download;
use crate::classes::Task;
use crate::classes::wire::PupilJson;
use crate::features::teacher::{Choice, results_csv};
use crate::text::{counted, grouped};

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
            );
            download::save_csv(&format!("hanoi-class-{}.csv", state.code), &csv);
        }
    };
    let heading = |task: &Task| view! { <th scope="col">{task.name()}</th> };
    let about_names = move || match state.storage.read().error() {
        None => "Real names stay in this browser and in your download. This site never gets them.",
        Some(_) => {
            "This browser can’t store real names, so they last only until you leave this page."
        }
    };
    view! {
        <section class="card class-results" hidden=move || state.class.read().pupils.is_empty()>
            <header>
                <h2 id="results">"Results"</h2>
                <button
                    type="button"
                    aria-disabled=move || (!is_ready()).then_some("true")
                    on:click=download
                >
                    "Download CSV"
                </button>
            </header>
            <p class="help">"Each number is the moves in a pupil’s best win. " {about_names}</p>
            <div class="wide" role="region" aria-labelledby="results" tabindex="0">
                <table>
                    <thead>
                        <tr>
                            <th scope="col">"Pupil"</th>
                            {state.plan.read_value().tasks.iter().map(heading).collect_view()}
                            <th scope="col"><span>"Remove"</span></th>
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
    let (id, nickname) = (pupil.id, StoredValue::new(pupil.nickname.clone()));
    let pupil = state.follow_pupil(pupil);
    let cell = move |task: usize| {
        let win = Memo::new(move |_| pupil.read().win(task).map(|win| (win.count, win.hinted)));
        let content = move || match win.get() {
            Some((count, hinted)) => Either::Left(view! {
                <button
                    type="button"
                    title=format!("Review this game of {}", counted(count, "move"))
                    on:click=move |_| on_choose.run(Choice::best(id, task))
                >
                    {grouped(count)} {hinted.then(|| view! { <small>" hinted"</small> })}
                </button>
            }),
            None => Either::Right("–"),
        };
        view! { <td>{content}</td> }
    };
    let rename = move |event| {
        let name = event_target_value(&event);
        state.note(|class| match name.trim() {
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
                    placeholder="Real name"
                    aria-label=format!("Real name of {}", nickname.get_value())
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
                    aria-label=format!("Remove {}", nickname.get_value())
                    title="Remove this pupil"
                    on:click=remove
                >
                    "✕"
                </button>
            </td>
        </tr>
    }
}
