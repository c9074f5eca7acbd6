//! The list of unfinished games.

use leptos::prelude::*;

use crate::browser::time;
use crate::storage::RecentGame;
use crate::text::t;
use crate::variants::puzzle_name;

#[component]
pub fn RecentGames(games: Vec<RecentGame>, on_choose: Callback<RecentGame>) -> impl IntoView {
    let entry = move |game: RecentGame| {
        let progress = match (game.moves, game.assisted) {
            (0, _) => t!(game_recent_undone, moves = game.length),
            (moves, true) => t!(game_recent_assisted, moves),
            (moves, false) => t!(count_moves, moves),
        };
        view! {
            <button type="button" on:click=move |_| on_choose.run(game)>
                <strong>{puzzle_name(&game.puzzle)}</strong> " "
                <span>{progress}</span> " "
                <small>{game.date.map(time::day_and_time)}</small>
            </button>
        }
    };
    view! {
        <div class="recent" role="group" aria-label=t!(game_recent)>
            {games.into_iter().map(entry).collect_view()}
        </div>
    }
}
