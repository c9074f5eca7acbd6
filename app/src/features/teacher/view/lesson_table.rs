//! The class's best for each task. It names nobody, so it can be shown to all.

use leptos::prelude::*;

use super::state::ClassState;
use crate::classes::Task;
use crate::classes::wire::ClassChange;
use crate::components::table_head::table_head;
use crate::features::teacher::Choice;
use crate::text::{grouped, t};

#[component]
pub fn LessonTable(
    state: ClassState,
    on_choose: Callback<Choice>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let is_revealed = Memo::new(move |_| state.table.read().revealed);
    let row = move |(index, task): (usize, Task)| {
        let record = Memo::new(move |_| state.table.read().records.get(index).copied().flatten());
        let minimum = move || {
            state
                .minimums
                .read()
                .get(index)
                .copied()
                .filter(|_| is_revealed.get())
        };
        let is_perfect = move || {
            minimum()
                .is_some_and(|minimum| record.get().is_some_and(|r| r.moves as u128 == minimum))
        };
        let holders = move || {
            record.get().map_or("–".into(), |record| {
                t!(teacher_count_pupils, pupils = record.holders)
            })
        };
        let watch = move |_| {
            if record.read().is_some() {
                on_choose.run(Choice::best(None, index));
            }
        };
        view! {
            <tr>
                <th scope="row">{task.name()}</th>
                <td class="best">
                    {move || record.get().map_or("–".into(), |record| grouped(record.moves))}
                </td>
                <td>{holders}</td>
                <td class="best" class:reached=is_perfect>
                    {move || minimum().map_or("?".into(), grouped)}
                </td>
                <td>
                    <button
                        type="button"
                        aria-label=t!(teacher_watch_best, task = task.name())
                        aria-disabled=move || record.get().is_none().then_some("true")
                        on:click=watch
                    >
                        {t!(teacher_watch)}
                    </button>
                </td>
            </tr>
        }
    };
    let toggle = move |_| {
        let revealed = Some(!is_revealed.get());
        state.update(ClassChange {
            revealed,
            ..ClassChange::default()
        });
    };
    let toggle_name = move || match is_revealed.get() {
        true => t!(teacher_hide_minimum),
        false => t!(teacher_reveal_minimum),
    };
    let headings = [
        t!(teacher_table_task),
        t!(teacher_table_best),
        t!(teacher_table_holders),
        t!(teacher_table_minimum),
        t!(teacher_table_replay),
    ];
    view! {
        <table class="lesson-table">
            {table_head(headings)}
            <tbody>
                {move || state.plan.get().tasks.into_iter().enumerate().map(row).collect_view()}
            </tbody>
        </table>
        <div class="controls revealing">
            <button type="button" on:click=toggle>{toggle_name}</button>
            {children.map(|children| children())}
        </div>
    }
}
