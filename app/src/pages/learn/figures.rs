//! Still pictures for the lesson, drawn by the real board and judged by the real rules.

use hanoi::{Move, Position, Puzzle};
use leptos::prelude::*;

use crate::components::board::input::{Hand, Intent};
use crate::components::board::{Board, Scene};

#[component]
pub fn Figure(puzzle: Puzzle, position: Position, children: Children) -> impl IntoView {
    view! {
        <figure>
            <Board scene=Scene::still(&puzzle, position) />
            <figcaption>{children()}</figcaption>
        </figure>
    }
}

/// A disk held over the tower that `action` would put it on, and what the rules say to that.
#[component]
pub fn TriedMove(puzzle: Puzzle, position: Position, action: Move) -> impl IntoView {
    let (rules, mut hand) = (puzzle.rules(), Hand::default());
    for intent in [Intent::Tap(action.from), Intent::PointAt(action.to)] {
        hand.act(intent, rules, &position);
    }
    let scene = Scene {
        held: hand.held(rules, &position),
        goal: None,
        ..Scene::still(&puzzle, position)
    };
    let (verdict, why) = match (rules.check(&position, action), position.top(action.to)) {
        (Ok(disk), Some(below)) => (
            "Allowed. ",
            format!("Disk {disk} is smaller than disk {below}, so it can go on top of it."),
        ),
        (Ok(_), None) => ("Allowed. ", "Any disk can go on an empty tower.".into()),
        (Err(why), _) => ("Not allowed. ", why.to_string()),
    };
    view! {
        <figure>
            <Board scene />
            <figcaption><strong>{verdict}</strong> {why}</figcaption>
        </figure>
    }
}
