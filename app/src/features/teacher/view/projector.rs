//! The screen at the front of the room. It shows no names, and nobody's standing.

use std::sync::Arc;

use hanoi::Review;
use leptos::prelude::*;

use super::invitation::WayIn;
use super::lesson_table::LessonTable;
use super::state::ClassState;
use crate::browser::{page, tab};
use crate::components::board::key_events;
use crate::components::playback::{Playback, Player, SeekBar};
use crate::features::teacher::{Choice, Retelling, choice};
use crate::storage::classes;
use crate::text::t;

#[component]
pub fn Projector(state: ClassState, origin: String) -> impl IntoView {
    let shown = RwSignal::new(None::<(String, Arc<Review>)>);
    let show = move |task: usize| {
        move |review| {
            _ = shown.try_set(Some((
                state.plan.read_untracked().tasks[task].name(),
                review,
            )))
        }
    };
    let on_choose = Callback::new(move |choice: Choice| state.fetch(choice, show(choice.task)));
    let follow_link = move || {
        if let Some((task, moves)) = choice::read_game(&page::fragment()) {
            state.review(task, moves, show(task));
        }
        // The room can read the address bar. A reload needs the key there only if storage is off.
        let kept = tab::read::<String>(&classes::tab_key("projector", state.code));
        let key = kept
            .is_none()
            .then(|| format!("#{}", state.key.get_untracked()));
        page::replace_query(&format!("?view=projector{}", key.unwrap_or_default()));
    };
    follow_link();
    page::on_fragment_change(follow_link);

    let replay = move |(task, review): (String, Arc<Review>)| {
        let title = t!(teacher_replay_title, task, moves = review.moves().len());
        let playback = Playback::with_speed(Retelling(review));
        let back = NodeRef::<leptos::html::Button>::new();
        Effect::new(move || {
            key_events::on_arrows(move |forward| playback.step(forward));
            _ = back.get().map(|button| button.focus());
        });
        view! {
            <section class="retelling">
                <header>
                    <h2>{title}</h2>
                    <button type="button" node_ref=back on:click=move |_| shown.set(None)>
                        {t!(teacher_back_to_table)}
                    </button>
                </header>
                <Player playback />
                <div class="seeking"><SeekBar playback /></div>
            </section>
        }
    };
    let count = move || state.table.read().joined;
    let joined = move || t!(teacher_joined, pupils = count());
    let rows = move || format!("--rows:{}", state.plan.read().tasks.len());
    view! {
        <h1 class="unseen">{t!(teacher_projector_heading)}</h1>
        {move || shown.get().map(replay)}
        <div class="front" hidden=move || shown.read().is_some()>
            <section
                class="entrance"
                aria-label=t!(teacher_joining)
                hidden=move || !state.table.read().open
            >
                <WayIn code=state.code origin />
                <p class="help">{joined}</p>
            </section>
            <section aria-label=t!(teacher_table) style=rows>
                <LessonTable state on_choose>
                    <button
                        type="button"
                        hidden=!page::has_full_screen()
                        on:click=|_| page::toggle_full_screen()
                    >
                        {t!(teacher_full_screen)}
                    </button>
                </LessonTable>
            </section>
        </div>
    }
}
