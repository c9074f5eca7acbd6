//! All that a pupil sees: who they are, the tasks, and the board.

use leptos::{html::Dialog, prelude::*};

use super::state::PupilState;
use crate::classes::{ClassCode, Hidden, Nickname};
use crate::components::confirm::{self, Confirm};
use crate::features::game::view::{Controls, PlainBoard, PlainButtons, PlayArea, again_button};
use crate::features::game::{Session, Win};
use crate::features::pupil::next_task;
use crate::storage::BrowserStorage;
use crate::storage::classes::Seat;
use crate::text::{extra_rule, html, t};
use crate::variants;

/// It is drawn once, since a board's key listeners last as long as the page.
#[component]
pub fn Desk(code: ClassCode, seat: Seat, storage: RwSignal<BrowserStorage>) -> impl IntoView {
    let state = PupilState::new(code, seat, storage);
    let (game, controls) = (state.game, state.game.controls());
    let win = Memo::new(move |_| game.session.with(Session::win));
    view! {
        <Badge state />
        <div class="card exercise plain">
            <PlayArea controls is_main=true>
                <Heading state controls />
                <PlainBoard game controls />
                {move || win.get().map(|win| view! { <Onward state win controls /> })}
                <PlainButtons game controls />
                <Notes state />
            </PlayArea>
        </div>
    }
}

#[component]
fn Badge(state: PupilState) -> impl IntoView {
    let dialog = NodeRef::<Dialog>::new();
    let nickname = Memo::new(move |_| Nickname::translate(&state.seat.read().membership.nickname));
    let greeting = move || html!(pupil_you_are, nickname = nickname.get());
    let question = Signal::derive(move || t!(pupil_not_you, nickname = nickname.get()));
    let dismissal = Memo::new(move |_| {
        state
            .outbox
            .error
            .get()
            .filter(|error| !error.is_temporary())
    });
    let dismissed = move || {
        let error = dismissal.get()?;
        let again = (error.status == 401).then(|| {
            let join = move |_| state.join_afresh();
            view! { " " <button type="button" on:click=join>{t!(pupil_join_again)}</button> }
        });
        let why = match error.status {
            404 => t!(pupil_class_deleted).into(),
            _ => error.text(),
        };
        Some(view! { <p class="notice warning" role="alert">{why} {again}</p> })
    };
    let refused = |why| view! { <p class="notice warning" role="alert">{why}</p> };
    view! {
        <div class="badge">
            <p aria-live="polite" inner_html=greeting />
            <button type="button" on:click=move |_| confirm::open(dialog)>{question}</button>
        </div>
        {dismissed}
        {move || state.refusal.get().map(refused)}
        <Confirm
            dialog
            question
            yes=t!(pupil_someone_else).to_owned()
            on_yes=move || state.join_afresh()
        >
            {move || t!(pupil_someone_else_consequence, nickname = nickname.get())}
        </Confirm>
    }
}

#[component]
fn Heading(state: PupilState, controls: Controls) -> impl IntoView {
    let seat = state.seat;
    let count = seat.read_untracked().membership.plan.tasks.len();
    let task = Memo::new(move |_| state.task());
    let chip = move |index: usize| {
        let is_solved = move || seat.read().bests.contains_key(&index);
        let name = move || match is_solved() {
            true => t!(pupil_task_solved, number = index + 1),
            false => t!(pupil_task, number = index + 1),
        };
        let choose = move |_| {
            state.go_to(index);
            controls.focus_board();
        };
        view! {
            <button
                type="button"
                class="chip"
                class:done=is_solved
                aria-label=name
                aria-current=move || (seat.read().task == index).then_some("step")
                on:click=choose
            >
                {index + 1}
            </button>
        }
    };
    let best = move || {
        let moves = seat.with(|seat| seat.bests.get(&seat.task).copied())?;
        Some(t!(pupil_best, moves))
    };
    let mission = move || {
        task.read()
            .level()
            .map_or(t!(pupil_rules), |level| level.task.text())
    };
    // The board shows the start and the goal better than their letters would.
    let title = move || {
        let (level, puzzle) = (task.read().level(), task.read().puzzle);
        let plain = || variants::qualified(t!(count_disks, disks = puzzle.disks()), puzzle.rules());
        level.map_or_else(plain, |level| level.title.text().into())
    };
    let rule =
        move || Some(view! { <p class="new-rule">{extra_rule(task.read().puzzle.rules())?}</p> });
    view! {
        <header>
            <nav class="chips" aria-label=t!(classes_tasks) hidden=count == 1>
                {(0..count).map(chip).collect_view()}
            </nav>
            <div class="title">
                <h1>{title}</h1>
                <span class="help">{best}</span>
            </div>
            <p class="mission">{mission}</p>
            {rule}
        </header>
    }
}

#[component]
fn Onward(state: PupilState, win: Win, controls: Controls) -> impl IntoView {
    let next = Memo::new(move |_| state.seat.with(next_task).filter(|_| !win.assisted));
    let moral = move || {
        let hides_minimum = state
            .seat
            .read()
            .membership
            .plan
            .hide
            .contains(&Hidden::Minimum);
        // A level's lesson may name the minimum.
        let lesson = state
            .task()
            .level()
            .filter(|_| !hides_minimum)
            .map(|level| level.lesson.text());
        let text = match next.get() {
            _ if win.assisted => t!(pupil_had_help),
            Some(_) => lesson?,
            None => t!(pupil_all_finished),
        };
        Some(view! { <p class="moral">{text}</p> })
    };
    let go_on = move |task: usize| {
        let choose = move |_| {
            controls.focus_board();
            state.go_to(task);
        };
        view! { <button type="button" class="main" on:click=choose>{t!(pupil_next_task)}</button> }
    };
    view! {
        {moral}
        <div class="win controls">
            {again_button(controls, win, win.assisted)}
            {move || next.get().map(go_on)}
        </div>
    }
}

/// Whether the teacher has the pupil's work.
#[component]
fn Notes(state: PupilState) -> impl IntoView {
    let outbox = state.outbox;
    let delivery = Memo::new(move |_| {
        let is_cut_off = outbox
            .error
            .read()
            .as_ref()
            .map(|error| error.is_temporary());
        match (is_cut_off, outbox.wins.read().is_empty()) {
            (Some(false), _) => t!(pupil_game_unseen),
            (Some(true), true) => t!(pupil_offline),
            (Some(true), false) => {
                t!(pupil_offline_with_wins)
            }
            (None, false) => t!(pupil_sending_win),
            (None, true) if state.seat.read().bests.is_empty() => {
                t!(pupil_board_seen)
            }
            (None, true) => t!(pupil_wins_sent),
        }
    });
    let warning = Memo::new(move |_| state.storage.read().error().map(|error| error.text()));
    view! {
        <div class="notes">
            <p class:warning=move || outbox.error.read().is_some() aria-live="polite">
                {delivery}
            </p>
            {move || warning.get().map(|text| view! { <p class="warning" role="alert">{text}</p> })}
        </div>
    }
}
