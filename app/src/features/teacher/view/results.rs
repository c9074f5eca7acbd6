//! Each pupil's best for each task, with the teacher's own names for them.

use leptos::{either::Either, ev, html::Div, prelude::*};

use super::keeping::MAX_NAME_LENGTH;
use super::manage::Change;
use super::teacher::Teacher;
use crate::browser::download;
use crate::classes::wire::PupilJson;
use crate::classes::{Nickname, Task};
use crate::features::teacher::{Choice, results_csv};
use crate::text::{grouped, sentences, t};

#[component]
pub fn Results(
    teacher: Teacher,
    on_choose: Callback<Choice>,
    change: RwSignal<Option<Change>>,
) -> impl IntoView {
    let (Teacher { state, book, .. }, wide) = (teacher, NodeRef::<Div>::new());
    let has_pupils = Memo::new(move |_| !state.pupils.read().is_empty());
    let is_too_wide = RwSignal::new(false);
    let measure = move || {
        let wide = wide.try_get_untracked().flatten();
        is_too_wide.try_set(wide.is_some_and(|it| it.scroll_width() > it.client_width()));
    };
    Effect::new(move || {
        state.plan.track();
        has_pupils.track();
        request_animation_frame(measure);
    });
    window_event_listener(ev::resize, move |_| measure());
    let is_ready = move || state.minimums.read().len() >= state.plan.read().tasks.len();
    let download = move |_| {
        if is_ready() {
            let csv = results_csv(
                &state.plan.read().tasks,
                &state.pupils.read(),
                &state.minimums.read(),
                &book.names.read().pupils,
                download::separator(),
            );
            download::save(
                &t!(teacher_csv_file, code = state.code.to_string()),
                "text/csv",
                &csv,
            );
        }
    };
    let heading = |task: &Task| view! { <th scope="col">{task.name()}</th> };
    // It waits for a poll to fail, so that the text does not flicker with each key.
    let about_names =
        move || match book.unsent.read().is_empty() || state.read_error.read().is_none() {
            true => t!(teacher_names_encrypted),
            false => t!(teacher_names_unsent),
        };
    let about = Memo::new(move |_| sentences([t!(teacher_results_about), about_names()]));
    view! {
        <section class="card class-results" hidden=move || !has_pupils.get()>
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
            <p class="more-columns" hidden=move || !is_too_wide.get()>
                {move || t!(teacher_more_columns, tasks = state.plan.read().tasks.len())}
            </p>
            <div class="wide" node_ref=wide role="region" aria-labelledby="results" tabindex="0">
                <table>
                    <thead>
                        <tr>
                            <th scope="col">{t!(teacher_results_pupil)}</th>
                            {move || state.plan.read().tasks.iter().map(heading).collect_view()}
                            <th scope="col"><span>{t!(teacher_results_remove)}</span></th>
                        </tr>
                    </thead>
                    <tbody>
                        <For
                            each=move || state.pupils.get()
                            key=|pupil| pupil.id
                            let:pupil
                        >
                            <Row teacher pupil on_choose change />
                        </For>
                    </tbody>
                </table>
            </div>
        </section>
    }
}

#[component]
fn Row(
    teacher: Teacher,
    pupil: PupilJson,
    on_choose: Callback<Choice>,
    change: RwSignal<Option<Change>>,
) -> impl IntoView {
    let (id, nickname) = (
        pupil.id,
        StoredValue::new(Nickname::translate(&pupil.nickname)),
    );
    let Teacher { state, book, .. } = teacher;
    let pupil = state.live_pupil(pupil);
    let cell = move |task: usize| {
        let win = Memo::new(move |_| pupil.read().win(task).map(|win| (win.count, win.hinted)));
        let content = move || match win.get() {
            Some((count, hinted)) => Either::Left(view! {
                <button
                    type="button"
                    title=t!(teacher_review_game, moves = count)
                    on:click=move |_| on_choose.run(Choice::best(Some(id), task))
                >
                    {grouped(count)}
                    {hinted.then(|| view! { <small>" " {t!(teacher_hinted)}</small> })}
                </button>
            }),
            None => Either::Right("–"),
        };
        view! { <td>{content}</td> }
    };
    let rename = move |event| book.rename(Some(id), event_target_value(&event));
    let remove = move |_| change.set(Some(Change::RemovePupil(id, nickname.get_value())));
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
                    disabled=book.is_locked
                    prop:value=book.name_of(Some(id))
                    on:input=rename
                />
            </th>
            {move || (0..state.plan.read().tasks.len()).map(cell).collect_view()}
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
