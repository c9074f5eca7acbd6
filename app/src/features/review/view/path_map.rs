//! A game's path across the map.

use std::collections::HashSet;
use std::sync::Arc;

use hanoi::map::Map;
use hanoi::{Position, Review};
use leptos::prelude::*;

use crate::components::playback::{Playback, Shortest};
use crate::components::state_map::{StateMap, gap};
use crate::text::t;

/// The game's path over the map of positions. It draws nothing if the puzzle is too large.
#[component]
pub fn PathMap(review: Arc<Review>, playback: Playback, here: Memo<Position>) -> impl IntoView {
    let map = Map::new(review.puzzle())?;
    let puzzle = *review.puzzle();
    let solution = review.solver().solve(puzzle.start());
    let shortest: Vec<Position> = Shortest { puzzle, solution }.positions().collect();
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
    let caption = t!(
        review_map_caption,
        visited = visited.len(),
        positions = map.positions().count(),
        on_track
    );
    // The last time that the game came nearest to the point chosen.
    let choose = Callback::new(move |chosen: Position| {
        let steps = review.positions().enumerate();
        let gap = |position: &Position| gap(map.place(position), map.place(&chosen));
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
