//! Patterns to play by.

use hanoi::{Disk, Map, Move, Solver, Step, Subgoal, Tower};
use leptos::prelude::*;

use super::{SectionContext, figures};
use crate::components::playback::Shortest;
use crate::islands::Island;
use crate::islands::list::ExplorerIsland;
use crate::pages::examples::{fewest_moves, standard};
use crate::text::counted;

pub fn small(place: SectionContext) -> AnyView {
    let column = |disks: Disk| {
        let item = |step: Step| {
            let text = step.action.to_string();
            match step.disk == disks {
                true => view! { <li><strong>{text}</strong></li> }.into_any(),
                false => view! { <li>{text}</li> }.into_any(),
            }
        };
        view! {
            <div>
                <h3>{counted(disks, "disk")}</h3>
                <ol>{Shortest::by_formula(standard(disks)).solution.steps().map(item).collect_view()}</ol>
            </div>
        }
    };
    let four = standard(4);
    let slip = four
        .rules()
        .after(four.start(), Move::new(Tower::A, Tower::C));
    let noticed = 1 + Solver::by_formula(&four)
        .expect("it has a formula")
        .distance(&slip.expect("disk 1 can go anywhere"));
    let unnoticed = fewest_moves(3) + figures::after_wrong_opening(4).solution.len();
    view! {
        <p>
            "Here are the shortest solutions for one to four disks. The biggest disk’s move is in \
             bold. "
            "Above it and below it is the solution for one disk fewer, with the letters swapped."
        </p>
        <div class="side-by-side">{(1..=4).map(column).collect_view()}</div>
        <p>
            "With three disks the first move is A → C. Try that with four, and it costs you. "
            {format!(
                "If you notice at once, you can finish in {noticed} moves instead of {}. ",
                fewest_moves(4),
            )}
            {format!("If you go on and build three disks on C, you need {unnoticed}.")}
        </p>
        {place.figure(figures::wrong_opening)}
    }
    .into_any()
}

pub fn first_move(place: SectionContext) -> AnyView {
    let reason = |call: Subgoal| {
        let opening = if call.disks == 5 {
            "Disk"
        } else {
            "So first, disk"
        };
        view! { <li>{format!("{opening} {} must go to {}.", call.disks, call.to)}</li> }
    };
    view! {
        <p>
            "You can work the first move out before you touch a disk. Go backwards. With five \
             disks:"
        </p>
        <ol class="rules">{figures::levels(5).into_iter().map(reason).collect_view()}</ol>
        <p>"The tower swaps at every size, and that gives a rule:"</p>
        <p class="notice">
            <strong>"Odd"</strong> " number of disks: move disk 1 to the goal. "
            <strong>"Even"</strong> " number: move it to the spare."
        </p>
        <p>{format!("Now try the same thinking with {} disks.", place.disks)}</p>
        {place.figure(figures::backwards)}
    }
    .into_any()
}

pub fn shortcut(place: SectionContext) -> AnyView {
    view! {
        <p>
            "From a full stack, you can play perfectly with no planning at all. Take turns at two \
             things:"
        </p>
        <ol class="rules">
            <li>
                "Move disk 1, always the same way round. With an odd number of disks it goes "
                <span class="together">{figures::circuit(3)}</span> ". With an even number it goes "
                <span class="together">{figures::circuit(4)}</span> "."
            </li>
            <li>"Move a different disk. There is only ever one legal way to do that."</li>
        </ol>
        {place.figure(figures::shortcut)}
    }
    .into_any()
}

pub fn binary(place: SectionContext) -> AnyView {
    view! {
        <p>
            "Computers count with only 0 and 1, like this: 1, 10, 11, 100, 101. That is called \
             binary. "
            "Write the number of a move in binary, and find the 1 nearest the right-hand end. "
            "Its place, counting from the right, is the disk to move."
        </p>
        <p>"Every odd number ends in 1. That is why disk 1 moves every other turn."</p>
        {place.figure(figures::binary)}
    }
    .into_any()
}

pub fn lost(place: SectionContext) -> AnyView {
    view! {
        <p>"No muddle is too bad to fix. Deal with the biggest disk that is in the wrong place:"</p>
        <ol class="rules">
            <li>"Find the biggest disk that is not on the goal. Any bigger ones are done."</li>
            <li>
                "Get all the smaller disks out of its way, onto the tower that it is not on and \
                 not going to. Use this same plan for that."
            </li>
            <li>"Move it to the goal, and start again."</li>
        </ol>
        {place.figure(figures::lost)}
        <p>
            "Don’t use the shortcut here. Once you have left the shortest path, it usually never \
             finishes. "
            "Still stuck? The " <a href="/solver">"solver"</a> " gives you every move."
        </p>
    }
    .into_any()
}

pub fn map(place: SectionContext) -> AnyView {
    let puzzle = standard(place.disks.min(Map::MAX_DISKS));
    let positions = Map::new(&puzzle).map_or(0, |map| map.positions().count());
    let is_cut = place.disks > Map::MAX_DISKS;
    view! {
        <p>
            "Draw a dot for every position, and join two dots when one move leads from one to the \
             other. "
            {format!("With {} there are {positions} dots. ", counted(puzzle.disks(), "disk"))}
            {is_cut.then_some("More disks would make them too small to see. ")}
            "They make a famous shape, the Sierpiński triangle."
        </p>
        <p>
            "It is three copies of a smaller map, one for each place the biggest disk can be. "
            "The shortest solution runs straight down one side. Choose any dot to see its \
             position, "
            "and the shortest way home."
        </p>
        {place.with_disk_picker(view! { <Island props=ExplorerIsland { puzzle } /> })}
    }
    .into_any()
}
