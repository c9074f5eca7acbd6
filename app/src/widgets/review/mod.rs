//! A game under review: where its moves went, on a board, a chart and the map.

mod chart;
mod summary;

use std::collections::HashSet;
use std::sync::Arc;

use hanoi::{Map, Position, Review};
use leptos::prelude::*;

use super::{MoveTable, Pager, Playback, Player, Seeker, StateMap};
use crate::browser::{clipboard, key_events, page};
use crate::links::{self, Begin};
use crate::track::{Replay, Shortest};
use crate::words::{counted, grouped};
use chart::Chart;
use summary::Summary;

/// Where a review opens.
#[derive(Clone, Copy)]
pub enum Opening {
    Start,
    FirstDetour,
    End,
}

#[component]
pub fn ReviewView(review: Arc<Review>, opening: Opening) -> impl IntoView {
    let playback = Playback::with_speed(Replay(Arc::clone(&review)));
    let first_detour = review.costs().position(|cost| cost > 0);
    playback.go_to(match opening {
        Opening::Start => 0,
        Opening::FirstDetour => first_detour.unwrap_or(0) as u128,
        Opening::End => u128::MAX,
    });
    let review = StoredValue::new(review);
    let made = move || playback.made() as usize;
    let here = Memo::new(move |_| review.read_value().position_after(made()));

    let earlier = move || {
        let found = review
            .read_value()
            .costs()
            .take(made())
            .rposition(|cost| cost > 0);
        found.unwrap_or(made()) as u128
    };
    let later = move || {
        let found = review
            .read_value()
            .costs()
            .skip(made() + 1)
            .position(|cost| cost > 0);
        found.map_or(made(), |ahead| made() + 1 + ahead) as u128
    };
    let detours = first_detour.map(|_| {
        view! {
            <div class="controls">
                {playback.button("", "Earlier detour", earlier)}
                {playback.button("", "Next detour", later)}
            </div>
        }
    });
    let again = move || links::play_from(review.read_value().puzzle(), &here.get(), Begin::Fresh);
    // From the start it is the whole puzzle, and can set a best like any other game.
    let again_name = move || match here.get() == *review.read_value().puzzle().start() {
        true => "Play it again",
        false => "Try again from here",
    };
    Effect::new(move || key_events::on_arrows(move |forward| playback.step(forward)));
    let copied = RwSignal::new("");
    let share = move |_| {
        let review = review.get_value();
        let link = page::origin() + &links::review(review.puzzle(), review.moves());
        copied.set(if clipboard::copy(&link) {
            "Link copied."
        } else {
            "This browser won’t copy."
        });
    };

    view! {
        <div class="review scripted">
            <Summary review=review.get_value() />
            <div class="watch">
                <Player playback />
                <div class="screen charted" hidden=move || playback.length() == 0>
                    <Chart review=review.get_value() playback />
                    {detours}
                    <div class="controls">
                        <a class="button" href=again hidden=move || again().is_none()>{again_name}</a>
                        <button type="button" on:click=share>"Copy link"</button>
                    </div>
                    <p class="help" role="status">{copied}</p>
                </div>
                <div><Seeker playback /></div>
            </div>
            <div class="watch" hidden=move || playback.length() == 0>
                <Journey review=review.get_value() playback here />
                <div class="listing">
                    <MoveTable playback remarks="What it did" />
                    <Pager playback />
                </div>
            </div>
        </div>
    }
}

/// The game's path across the map, if the puzzle is small enough to have one.
#[component]
fn Journey(review: Arc<Review>, playback: Playback, here: Memo<Position>) -> impl IntoView {
    let map = Map::new(review.puzzle())?;
    let shortest: Vec<Position> = Shortest::new(*review.puzzle()).positions().collect();
    let (mut seen, mut roads) = (HashSet::new(), Vec::new());
    for (from, to) in review.positions().zip(review.positions().skip(1)) {
        roads.extend(
            seen.insert((map.place(&from), map.place(&to)))
                .then_some((from, to)),
        );
    }
    let visited: HashSet<_> = review
        .positions()
        .map(|position| map.place(&position))
        .collect();
    let on_track = shortest
        .iter()
        .filter(|&position| visited.contains(&map.place(position)))
        .count();
    let caption = format!(
        "Every dot is a position. The game (thin line) visited {} of {}, with {} on the shortest \
         path (wide band).",
        grouped(visited.len()),
        counted(map.positions().count(), "position"),
        grouped(on_track),
    );
    // The last time that the game came nearest to the point chosen.
    let choose = Callback::new(move |chosen: Position| {
        let steps = review.positions().enumerate();
        let gap =
            |position: &Position| super::state_map::gap(map.place(position), map.place(&chosen));
        let nearest = steps.min_by_key(|(step, position)| (gap(position), usize::MAX - step));
        playback.go_to(nearest.map_or(0, |(step, _)| step as u128));
    });
    Some(view! {
        <figure class="journey">
            <StateMap map shortest=Signal::stored(shortest) walked=roads here on_choose=choose />
            <figcaption>{caption}</figcaption>
        </figure>
    })
}
