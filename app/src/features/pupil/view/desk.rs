//! All that a pupil sees: who they are, the tasks, and the board.

use leptos::{html, prelude::*};

use super::state::PupilState;
use crate::classes::{ClassCode, Hidden};
use crate::components::confirm::{self, Confirm};
use crate::features::game::view::{Controls, PlainBoard, PlainButtons, PlayArea, again_button};
use crate::features::game::{Session, Win};
use crate::features::pupil::next_task;
use crate::storage::BrowserStorage;
use crate::storage::classes::Seat;
use crate::text::counted;
use crate::variants;

const RULES: &str = "Move one disk at a time, and never onto a smaller one.";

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
    let dialog = NodeRef::<html::Dialog>::new();
    let nickname = Memo::new(move |_| state.seat.read().membership.nickname.clone());
    let question = Signal::derive(move || format!("Not {}?", nickname.get()));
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
            view! { " " <button type="button" on:click=join>"Join again"</button> }
        });
        let why = match error.status {
            404 => "This class has been deleted.".into(),
            _ => error.message,
        };
        Some(view! { <p class="notice warning" role="alert">{why} {again}</p> })
    };
    let refused = |why| view! { <p class="notice warning" role="alert">{why}</p> };
    view! {
        <div class="badge">
            <p aria-live="polite">"You are " <strong>{nickname}</strong></p>
            <button type="button" on:click=move |_| confirm::open(dialog)>{question}</button>
        </div>
        {dismissed}
        {move || state.refusal.get().map(refused)}
        <Confirm
            dialog
            question
            yes="Yes, I’m someone else".to_owned()
            on_yes=move || state.join_afresh()
        >
            {move || format!(
                "You get a name of your own, and start from the first task. The teacher keeps the \
                 wins of {}, but nobody can play under that name again.",
                nickname.get(),
            )}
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
            true => format!("Task {}, solved", index + 1),
            false => format!("Task {}", index + 1),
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
        Some(format!("Your best: {}", counted(moves, "move")))
    };
    let mission = move || task.read().level().map_or(RULES, |level| level.task);
    // The board shows the start and the goal better than their letters would.
    let title = move || {
        let (level, puzzle) = (task.read().level(), task.read().puzzle);
        let plain = || counted(puzzle.disks(), "disk") + &variants::suffix(puzzle.rules());
        level.map_or_else(plain, |level| level.title.into())
    };
    let rule =
        move || Some(view! { <p class="new-rule">{task.read().puzzle.rules().extra_rule()?}</p> });
    view! {
        <header>
            <nav class="chips" aria-label="Tasks" hidden=count == 1>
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
            .map(|level| level.lesson);
        let text = match next.get() {
            _ if win.assisted => "This game had help, so it doesn’t count. Now try it yourself!",
            Some(_) => lesson?,
            None => "You have finished every task. Well done!",
        };
        Some(view! { <p class="moral">{text}</p> })
    };
    let go_on = move |task: usize| {
        let choose = move |_| {
            controls.focus_board();
            state.go_to(task);
        };
        view! { <button type="button" class="main" on:click=choose>"Next task"</button> }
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
            (Some(false), _) => "Your teacher can’t see this game.",
            (Some(true), true) => "No connection. Keep playing! Your wins will be sent later.",
            (Some(true), false) => {
                "No connection. Your wins are safe here. They are sent when this page is open and \
                 back online."
            }
            (None, false) => "Sending your win…",
            (None, true) if state.seat.read().bests.is_empty() => {
                "Your teacher can see your board."
            }
            (None, true) => "Your teacher has all your wins.",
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
