//! A run to step through: its line, its board and its calls move together.

use std::sync::Arc;

use hanoi::puzzle::Disk;
use hanoi::recursion::Program;
use leptos::prelude::*;

use super::listing::{Editor, Listing};
use crate::components::playback::{Playback, Player, SeekBar};
use crate::features::program::choices;
use crate::features::program::narration::signed;
use crate::features::program::run::{Call, Run};
use crate::text::t;

/// The textbook function, to watch but not to change.
#[component]
pub fn CallStack(disks: Disk) -> impl IntoView {
    let run = RwSignal::new(Arc::new(Run::new(Program::TEXTBOOK, disks)));
    let playback = Playback::with_speed(run.get_untracked());
    view! { <Stepper run playback on_change=None /> }
}

/// `children` go under the board's buttons.
#[component]
pub fn Stepper(
    run: RwSignal<Arc<Run>>,
    playback: Playback,
    on_change: Option<Callback<Program>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    playback.keep(move || choices::query(run.read().program, run.read().puzzle.disks()));
    let step = Memo::new(move |_| (playback.made() as usize).min(run.read().steps.len() - 1));
    let editor = Editor {
        program: Signal::derive(move || run.read().program),
        on_change,
    };
    let current = Memo::new(move |_| run.read().steps[step.get()].line);
    let main = Signal::derive(move || run.read().calls[0].text());
    let stack = move || {
        let waiting = |call: &Call| view! { <li>{call.text()}</li> };
        run.read()
            .stack(step.get())
            .into_iter()
            .map(waiting)
            .collect_view()
    };
    let start = match on_change {
        Some(_) => t!(program_run),
        None => t!(program_play),
    };
    view! {
        <div class="card stepper scripted">
            <div class="running">
                <Player playback start />
                {children.map(|children| children())}
            </div>
            <Listing editor current main />
            <figure class="call-tree">
                <figcaption>{t!(program_call_tree_caption)}</figcaption>
                {move || tree(&run.read(), step)}
            </figure>
            <figure class="call-stack" style=move || format!("--calls:{}", depth(&run.read()))>
                <figcaption>{t!(program_call_stack_caption)}</figcaption>
                <ol aria-label=t!(program_call_stack)>{stack}</ol>
            </figure>
            <div class="seek"><SeekBar playback in_steps=true /></div>
        </div>
    }
}

fn depth(run: &Run) -> usize {
    run.calls
        .iter()
        .map(|call| call.depth + 1)
        .max()
        .unwrap_or(0)
}

fn tree(run: &Run, step: Memo<usize>) -> impl IntoView + use<> {
    let columns = run.calls[0].leaves.len();
    let node = |(index, call): (usize, &Call)| {
        let (begins, returns) = (call.begins, call.returns);
        // The steps at which this call is the innermost one.
        let own: Vec<usize> = (0..run.steps.len())
            .filter(|&at| run.steps[at].call == Some(index))
            .collect();
        let state = move || match step.get() {
            now if own.contains(&now) => "innermost",
            now if now < begins => "to-come",
            now if returns.is_some_and(|returns| now > returns) => "returned",
            _ => "suspended",
        };
        let (n, [start, goal, _]) = (signed(call.n), call.towers);
        let label = match columns / call.leaves.len() {
            ..=4 => format!("{n} {start}→{goal}"),
            5..=16 => n,
            _ => String::new(),
        };
        let (row, first, end) = (call.depth + 1, call.leaves.start + 1, call.leaves.end + 1);
        view! { <span class=state style=format!("grid-area:{row}/{first}/auto/{end}")>{label}</span> }
    };
    view! {
        <div aria-hidden="true" style=format!("--columns:{columns}")>
            {run.calls.iter().enumerate().map(node).collect_view()}
        </div>
    }
}
