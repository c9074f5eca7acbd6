//! Every best, and a replay of each.

use std::sync::Arc;

use hanoi::{Position, Puzzle, Review};
use leptos::{html, prelude::*};

use crate::browser::time;
use crate::components::table_head::table_head;
use crate::features::review::view::{ReviewView, StartAt};
use crate::solvers::use_solvers;
use crate::storage::sync::Profile;
use crate::storage::{Best, account};
use crate::text::{clock, counted, grouped};
use crate::urls::links;
use crate::variants;

/// With this many rows, the profile is out of sight on a phone.
const LONG_TABLE: usize = 4;
const HEADINGS: [&str; 7] = [
    "Puzzle", "Moves", "Minimum", "Time", "Date", "Saved in", "Replay",
];

#[component]
pub fn BestTable(profile: Profile, bests: Signal<Vec<Best>>) -> impl IntoView {
    let (dialog, title) = (NodeRef::<html::Dialog>::new(), RwSignal::new(String::new()));
    let solvers = use_solvers();
    let watched = RwSignal::new(None::<Arc<Review>>);
    let watch = Callback::new(move |best: Best| {
        let puzzle = *best.game.puzzle();
        solvers.when_ready(
            puzzle,
            || true,
            move || {
                title.set(format!("Your best with {}", name(&puzzle)));
                watched.set(
                    Review::with_cache(puzzle, best.game.moves().to_vec(), &solvers.cache())
                        .ok()
                        .map(Arc::new),
                );
                _ = dialog.get_untracked().map(|dialog| dialog.show_modal());
            },
        );
    });
    let is_signed_in = Memo::new(move |_| profile.storage.with(account::profile).is_some());
    // A replay must not outlast a sign-out in another tab.
    Effect::new(move || {
        if let Some(dialog) = dialog.get().filter(|_| bests.with(Vec::is_empty)) {
            dialog.close();
        }
    });
    // Some take a search, so each is found once, and shown when it is known.
    let minimums = RwSignal::new(Vec::<(Puzzle, Option<u128>)>::new());
    Effect::new(move || {
        for puzzle in bests.with(|all| {
            all.iter()
                .map(|best| *best.game.puzzle())
                .collect::<Vec<_>>()
        }) {
            let index = minimums.read_untracked().len();
            if minimums
                .read_untracked()
                .iter()
                .all(|(known, _)| *known != puzzle)
            {
                minimums.write().push((puzzle, None));
                solvers.when_ready(
                    puzzle,
                    || true,
                    move || {
                        minimums.write()[index].1 = solvers
                            .get(&puzzle)
                            .ok()
                            .map(|s| s.distance(puzzle.start()));
                    },
                );
            }
        }
    });
    let rows = move || {
        let row = |best: Best| {
            let known = minimums
                .read()
                .iter()
                .find(|(puzzle, _)| puzzle == best.game.puzzle())
                .copied();
            row(
                best,
                known.and_then(|(_, minimum)| minimum),
                is_signed_in.get() && !profile.has_lapsed(),
                watch,
            )
        };
        bests.get().into_iter().map(row).collect_view()
    };
    let is_empty = move || bests.with(Vec::is_empty);
    view! {
        <p class="notice" hidden=move || !is_signed_in.get() || bests.with(Vec::len) < LONG_TABLE>
            "These belong to a profile. " <a href="#profile">"Sign out, or manage it"</a>
        </p>
        <section class="card" aria-label="Your bests">
            <div class="no-bests" hidden=move || !is_empty()>
                <p>"No bests yet. Win a game, and it shows up here."</p>
                <a class="button main" href="/">"Play the puzzle"</a>
            </div>
            <table class="bests" hidden=is_empty>
                {table_head(HEADINGS)}
                <tbody>{rows}</tbody>
            </table>
        </section>
        <dialog
            class="card replay"
            aria-labelledby="replay"
            node_ref=dialog
            on:close=move |_| watched.set(None)
        >
            <form method="dialog">
                <h2 id="replay">{title}</h2>
                <button>"Close"</button>
            </form>
            {move || watched.get().map(|review| view! {
                <ReviewView review start_at=StartAt::Start />
            })}
        </dialog>
    }
}

fn row(
    best: Best,
    minimum: Option<u128>,
    is_signed_in: bool,
    watch: Callback<Best>,
) -> impl IntoView {
    let (puzzle, moves) = (*best.game.puzzle(), best.score().moves);
    let is_perfect = Some(moves as u128) == minimum;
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
                {is_perfect.then(|| view! { <span class="perfect">" Perfect"</span> })}
                {hinted.then(|| view! { <small>" with a hint"</small> })}
            </td>
            <td data-name="Minimum">{minimum.map_or("…".into(), grouped)}</td>
            <td data-name="Time">{time}</td>
            <td data-name="Date">{day}</td>
            <td data-name="Saved in">{saved}</td>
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
    let disks = counted(puzzle.disks(), "disk") + &variants::suffix(puzzle.rules());
    let end = |end: &Position| {
        end.single_tower()
            .map_or(end.to_string(), |t| t.to_string())
    };
    match puzzle.is_usual() {
        true => disks,
        false => format!("{disks}, {} to {}", end(puzzle.start()), end(puzzle.goal())),
    }
}
