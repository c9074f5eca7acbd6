//! Patterns to play by.

use hanoi::{Disk, Map};
use leptos::prelude::*;

use super::{figures, live_figure, pictures};
use crate::islands::Island;
use crate::islands::list::ExplorerIsland;
use crate::pages::examples::{fewest_moves, standard};
use crate::text::{counted, smallest};

pub fn small(_: Disk) -> AnyView {
    view! {
        <p>
            "The biggest disk’s move is marked. Before it and after it comes the solution for one \
             disk fewer, on other towers."
        </p>
        <div id="small-figure">{(1..=4).map(pictures::filmstrip).collect_view()}</div>
    }
    .into_any()
}

pub fn first_move(disks: Disk) -> AnyView {
    let first = figures::levels(disks)[usize::from(disks) - 1];
    let wrong = fewest_moves(disks - 1) + figures::after_wrong_opening(disks).solution.len();
    view! {
        <p class="notice" id="first-figure">
            "With an " <strong>"odd"</strong> " number of disks, move disk 1 to the goal. With an "
            <strong>"even"</strong> " number, move it to the spare."
        </p>
        <p>
            {format!(
                "So with {disks} disks, begin with {} → {}. Begin the other way, and you may build \
                 {} on C, where disk {disks} needs to go. Then it takes {wrong} moves instead of {}.",
                first.from,
                first.to,
                smallest(disks - 1),
                fewest_moves(disks),
            )}
        </p>
    }
    .into_any()
}

pub fn shortcut(disks: Disk) -> AnyView {
    view! {
        <p>
            {format!(
                "From a full stack, you can play perfectly with no planning. Move disk 1, always \
                 the same way round: with {disks} disks, that is {}. Then make the only other \
                 legal move. Keep taking turns.",
                figures::circuit(disks).replace(' ', "\u{a0}"),
            )}
        </p>
        {live_figure("shortcut-figure", figures::shortcut(disks))}
    }
    .into_any()
}

pub fn binary(disks: Disk) -> AnyView {
    view! {
        <p>
            "Computers count in binary: 1, 10, 11, 100, 101. Write the number of a move that way, \
             and find its last 1. That 1’s place, counting from the right, is the disk to move."
        </p>
        {live_figure("binary-figure", figures::binary(disks))}
    }
    .into_any()
}

pub fn lost(disks: Disk) -> AnyView {
    view! {
        <p>
            "Find the biggest disk that is not on the goal. Get all the smaller disks onto the \
             third tower, with this same plan. Move it to the goal, and start again."
        </p>
        {live_figure("lost-figure", figures::lost(disks))}
        <p>
            "The shortcut usually never finishes from a muddle. The "
            <a href="/solver">"solver"</a> " always does."
        </p>
    }
    .into_any()
}

pub fn map(disks: Disk) -> AnyView {
    let puzzle = standard(disks.min(Map::MAX_DISKS));
    let positions = Map::new(&puzzle).map_or(0, |map| map.positions().count());
    let is_cut = disks > Map::MAX_DISKS;
    view! {
        <p>
            "Draw a dot for every position, and join two dots when one move leads from one to the \
             other. "
            {format!("With {} there are {positions} dots. ", counted(puzzle.disks(), "disk"))}
            {is_cut.then_some("More disks would make them too small to see. ")}
            "They make the Sierpiński triangle, and the shortest solution runs straight down one \
             side. Choose any dot to see its way home."
        </p>
        <div id="map-figure"><Island props=ExplorerIsland { puzzle } /></div>
    }
    .into_any()
}
