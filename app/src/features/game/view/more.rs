//! Other rules and scrambles, behind one button.

use hanoi::Puzzle;
use leptos::{html, prelude::*};

use super::state::GameState;
use crate::features::game::DIFFICULTIES;
use crate::variants;
use crate::variants::Variant;

#[component]
pub fn MorePuzzles(state: GameState, dialog: NodeRef<html::Dialog>) -> impl IntoView {
    let puzzle = Memo::new(move |_| state.session.with(|session| *session.puzzle()));
    let variant = move |Variant { rules, name, about }: Variant| {
        let choose = move |_| {
            let disks = puzzle.get().disks().min(rules.most_played_disks());
            Puzzle::usual(rules, disks)
                .into_iter()
                .for_each(|usual| state.switch_to(usual));
        };
        view! {
            <button
                aria-current=move || (puzzle.get().rules() == rules).then_some("true")
                on:click=choose
            >
                <strong>{name}</strong> " " <span>{about}</span>
            </button>
        }
    };
    let goal_too = RwSignal::new(false);
    let scramble = move |(name, percentile): (&'static str, usize)| {
        view! {
            <button on:click=move |_| state.scramble(percentile, goal_too.get())>
                {name}
            </button>
        }
    };
    view! {
        <dialog class="card more" aria-labelledby="more" node_ref=dialog>
            <form method="dialog">
                <header>
                    <h2 id="more">"More puzzles"</h2>
                    <button>"Close"</button>
                </header>
                <div class="kinds">{variants::all().map(variant)}</div>
                <fieldset>
                    <legend>"Scramble this one"</legend>
                    <label>
                        <input
                            type="checkbox"
                            on:change=move |event| goal_too.set(event_target_checked(&event))
                        />
                        "Scramble the goal too"
                    </label>
                    <div class="controls">{DIFFICULTIES.map(scramble)}</div>
                    <p class="help">"A scramble’s link gives a friend the same puzzle."</p>
                </fieldset>
            </form>
        </dialog>
    }
}
