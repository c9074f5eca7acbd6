//! Every best, and a replay of each.

use hanoi::{Position, Puzzle, Solver};
use leptos::{html, prelude::*};

use crate::browser::time;
use crate::islands::replay::ReplayView;
use crate::links;
use crate::profile::Profile;
use crate::saves::Best;
use crate::track::Replay;
use crate::widgets::Playback;
use crate::words::{clock, counted, grouped};

const HEADINGS: [&str; 7] = [
    "Puzzle", "Moves", "Minimum", "Time", "Date", "Saved in", "Replay",
];

#[component]
pub fn BestTable(profile: Profile, bests: Signal<Vec<Best>>) -> impl IntoView {
    let any_puzzle = Puzzle::standard(1).expect("one disk fits");
    let playback = Playback::with_speed(Replay::new(any_puzzle, Vec::new()));
    let (dialog, title) = (NodeRef::<html::Dialog>::new(), RwSignal::new(String::new()));
    let watch = Callback::new(move |best: Best| {
        let (puzzle, moves) = (*best.game.puzzle(), best.game.moves());
        title.set(format!(
            "{}, in {}",
            name(&puzzle),
            counted(moves.len(), "move")
        ));
        playback.load(Replay::new(puzzle, moves.to_vec()));
        _ = dialog.get().map(|dialog| dialog.show_modal());
    });
    let is_signed_in = Memo::new(move |_| profile.keeper.with(|keeper| keeper.profile().is_some()));
    let rows = move || {
        let row = |best| row(best, is_signed_in.get(), watch);
        bests.get().into_iter().map(row).collect_view()
    };
    let is_empty = move || bests.with(Vec::is_empty);
    view! {
        <section class="card" aria-label="Your bests">
            <div class="no-bests" hidden=move || !is_empty()>
                <p>"No bests yet. Win a game, and it shows up here."</p>
                <a class="button main" href="/">"Play the puzzle"</a>
            </div>
            <table class="bests" hidden=is_empty>
                <thead>
                    <tr>{HEADINGS.map(|name| view! { <th scope="col">{name}</th> })}</tr>
                </thead>
                <tbody>{rows}</tbody>
            </table>
        </section>
        <dialog
            class="card replay"
            aria-labelledby="replay"
            node_ref=dialog
            on:close=move |_| playback.go_to(0)
        >
            <form method="dialog">
                <h2 id="replay">{title}</h2>
                <button>"Close"</button>
            </form>
            <ReplayView playback detour=None />
        </dialog>
    }
}

fn row(best: Best, is_signed_in: bool, watch: Callback<Best>) -> impl IntoView {
    let (puzzle, moves) = (*best.game.puzzle(), best.score().moves);
    let minimum = Solver::new(&puzzle).distance(puzzle.start());
    let saved = match (is_signed_in, best.sent) {
        (false, _) => "This browser",
        (true, false) => "This browser, not sent yet",
        (true, true) => "Your profile",
    };
    let time = format!("{}.{}", clock(best.millis), best.millis / 100 % 10);
    let (day, hinted) = (time::day(best.date), best.hinted);
    view! {
        <tr>
            <th scope="row"><a href=format!("/{}", links::query(&puzzle))>{name(&puzzle)}</a></th>
            <td data-name="Moves">
                <strong>{grouped(moves)}</strong>
                {(moves as u128 == minimum).then(|| view! { <span class="perfect">" Perfect"</span> })}
                {hinted.then(|| view! { <small>" with a hint"</small> })}
            </td>
            <td data-name="Minimum">{grouped(minimum)}</td>
            <td data-name="Time">{time}</td>
            <td>{day}</td>
            <td>{saved}</td>
            <td>
                <button
                    type="button"
                    aria-label=format!("Replay {}", name(&puzzle))
                    on:click=move |_| watch.run(best.clone())
                >
                    "Replay"
                </button>
            </td>
        </tr>
    }
}

/// "3 disks", or "3 disks, CAA to B".
fn name(puzzle: &Puzzle) -> String {
    let disks = counted(puzzle.disks(), "disk");
    let end = |end: &Position| {
        end.single_tower()
            .map_or(end.to_string(), |t| t.to_string())
    };
    match Puzzle::standard(puzzle.disks()) == Ok(*puzzle) {
        true => disks,
        false => format!("{disks}, {} to {}", end(puzzle.start()), end(puzzle.goal())),
    }
}
