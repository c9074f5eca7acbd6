//! The list of unfinished games.

use leptos::prelude::*;

use crate::browser::time;
use crate::storage::RecentGame;
use crate::text::counted;
use crate::variants::puzzle_name;

#[component]
pub fn RecentGames(games: Vec<RecentGame>, on_choose: Callback<RecentGame>) -> impl IntoView {
    let entry = move |game: RecentGame| {
        let progress = match (game.moves, game.assisted) {
            (0, _) => format!("{} undone", counted(game.length, "move")),
            (moves, true) => format!("{}, with help", counted(moves, "move")),
            (moves, false) => counted(moves, "move"),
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
        <div class="recent" role="group" aria-label="Recent games">
            {games.into_iter().map(entry).collect_view()}
        </div>
    }
}
