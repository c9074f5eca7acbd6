//! One pupil's game, for the teacher's eyes.

use std::sync::Arc;

use hanoi::Review;
use leptos::{html, prelude::*};

use super::invitation::PROJECTOR_WINDOW;
use super::teacher::Teacher;
use crate::classes::Nickname;
use crate::features::review::view::{ReviewDialog, ReviewView, StartAt};
use crate::features::teacher::{Choice, choice};
use crate::text::t;

/// Opens when `chosen` is given a game.
#[component]
pub fn PupilReview(
    teacher: Teacher,
    chosen: RwSignal<Option<(Choice, Arc<Review>)>>,
) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    Effect::new(move || {
        if chosen.read().is_some() {
            _ = dialog.get().map(|dialog| dialog.show_modal());
        }
    });
    let choice = move || chosen.read().as_ref().map(|(choice, _)| *choice);
    let title = move || {
        let (choice, state) = (choice()?, teacher.state);
        let task = state.plan.read_untracked().tasks.get(choice.task)?.name();
        let pupils = state.pupils.read_untracked();
        let Some(pupil) = pupils.iter().find(|pupil| Some(pupil.id) == choice.pupil) else {
            return Some(task);
        };
        let name = teacher.book.names.read().pupils.get(&pupil.id).cloned();
        let name = name.unwrap_or_else(|| Nickname::translate(&pupil.nickname));
        Some(t!(teacher_game_title, name, task))
    };
    let title = Signal::derive(move || title().unwrap_or_default());
    let projected = move || {
        let (choice, review) = chosen.get()?;
        Some(teacher.projector_address()? + &choice::write_game(choice.task, review.moves()))
    };
    let game = |(_, review)| view! { <ReviewView review start_at=StartAt::FirstDetour /> };
    view! {
        <ReviewDialog dialog title on_close=move || chosen.set(None)>
            <p class="help" hidden=move || !choice().is_some_and(|choice| choice.is_latest)>
                {t!(teacher_game_snapshot)}
            </p>
            {move || chosen.get().map(game)}
            <div class="controls">
                <a
                    class="button"
                    href=projected
                    target=PROJECTOR_WINDOW
                >
                    {t!(teacher_game_project)}
                </a>
            </div>
        </ReviewDialog>
    }
}
