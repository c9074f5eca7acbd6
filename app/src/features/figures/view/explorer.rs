//! The map of all positions, to wander about.

use hanoi::map::Map;
use hanoi::puzzle::Tower;
use hanoi::{Move, Position, Puzzle, Rules};
use leptos::prelude::*;

use crate::browser::tab;
use crate::components::board::{Board, Scene};
use crate::components::playback::Shortest;
use crate::components::state_map::StateMap;
use crate::text::{comma_list, t};
use crate::urls::links;
use crate::urls::links::Begin;

#[component]
pub fn Explorer(puzzle: Puzzle) -> impl IntoView {
    let (map, rules) = (Map::new(&puzzle)?, puzzle.rules());
    let here = RwSignal::new(*puzzle.start());
    tab::keep_signal(move || format!("map.{}", puzzle.key()), here);
    let shortest = Memo::new(move |_| {
        let rest = puzzle.with_start(here.get()).unwrap_or(puzzle);
        Shortest::by_formula(rest)
            .positions()
            .collect::<Vec<Position>>()
    });
    let distance = move || t!(figures_goal_distance, moves = shortest.with(Vec::len) - 1);
    // Between two towers there is at most one legal move, so the buttons never move.
    let road = move |pair: Move| {
        let open = move || {
            let ways = [pair, Move::new(pair.to, pair.from)].into_iter();
            ways.filter_map(|way| Some((way, rules.after(&here.get(), way).ok()?)))
                .next()
        };
        view! {
            <button
                type="button"
                aria-disabled=move || open().is_none().then_some("true")
                on:click=move |_| open().into_iter().for_each(|(_, there)| here.set(there))
            >
                {move || open().map_or(pair, |(way, _)| way).to_string()}
            </button>
        }
    };
    let pairs = rules.routes().filter(|pair| pair.from < pair.to);
    let play = move || links::play_from(&puzzle, &here.get(), Begin::Fresh);
    Some(view! {
        <div class="card explorer scripted">
            <StateMap
                map
                shortest=shortest.into()
                here
                on_choose=Callback::new(move |p| here.set(p))
            />
            <div>
                <Board scene=Memo::new(move |_| Scene::still(&puzzle, here.get())) />
                <p class="status" role="status">
                    <strong>{move || described(rules, &here.get())}</strong>
                    " "
                    <span>{distance}</span>
                </p>
                <div class="controls" role="group" aria-label=t!(figures_take_road)>
                    {pairs.map(road).collect_view()}
                </div>
                <a class="needs-script" href=play hidden=move || play().is_none()>
                    {t!(figures_play_from_here)}
                </a>
            </div>
        </div>
    })
}

/// "A has 3 2, C has 1".
fn described(rules: Rules, position: &Position) -> String {
    let stack = |tower: Tower| {
        let disks: Vec<String> = position.stack(tower).map(|disk| disk.to_string()).collect();
        (!disks.is_empty()).then(|| t!(figures_tower_has, tower, disks = disks.join(" ")))
    };
    comma_list(rules.towers().filter_map(stack))
}
