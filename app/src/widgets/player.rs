//! A solution to watch: its board, its buttons and its table of moves.

use hanoi::{Puzzle, Solution, Solver, Step};
use leptos::prelude::*;

use super::travel_style;
use crate::board::{Board, Scene};
use crate::browser::time;
use crate::play::Speed;
use crate::words::{explained, grouped};

/// Long enough to read a caption.
const MILLIS_A_MOVE: u64 = 2200;

/// A place in a solution.
#[derive(Clone, Copy)]
pub struct Playback {
    puzzle: StoredValue<Puzzle>,
    solution: StoredValue<Solution>,
    length: u128,
    made: RwSignal<u128>,
    playing: RwSignal<bool>,
}

impl Playback {
    pub fn new(puzzle: Puzzle) -> Self {
        let solution = Solver::new(&puzzle).solve(puzzle.start());
        let playback = Self {
            puzzle: StoredValue::new(puzzle),
            length: solution.len(),
            solution: StoredValue::new(solution),
            made: RwSignal::new(0),
            playing: RwSignal::new(false),
        };
        time::repeat(
            move || playback.playing.get().then_some(MILLIS_A_MOVE),
            move || playback.play_next(),
        );
        playback
    }

    fn go_to(self, made: u128) {
        self.playing.set(false);
        self.made.set(made.min(self.length));
    }

    fn toggle(self) {
        if self.playing.get_untracked() {
            return self.playing.set(false);
        }
        if self.made.get_untracked() == self.length {
            self.made.set(0);
            return self.playing.set(true);
        }
        self.play_next();
    }

    fn play_next(self) {
        let made = (self.made.get_untracked() + 1).min(self.length);
        self.made.set(made);
        self.playing.set(made < self.length);
    }

    fn scene(self) -> Scene {
        let puzzle = self.puzzle.get_value();
        let position = self
            .solution
            .with_value(|s| s.position_after(self.made.get()));
        Scene::still(&puzzle, position.unwrap_or(*puzzle.goal()))
    }

    fn caption(self) -> String {
        match self.solution.with_value(|s| s.step(self.made.get())) {
            None => "This is the start. Press Play or Next to see the first move.".into(),
            Some(step) if step.number == self.length => format!("{} Solved!", explained(step)),
            Some(step) => explained(step),
        }
    }
}

#[component]
pub fn Player(playback: Playback) -> impl IntoView {
    let Playback {
        made,
        length,
        playing,
        ..
    } = playback;
    let at = move |end: u128| move || (made.get() == end).then_some("true");
    view! {
        <div class="player" style=travel_style(Some(Speed::SLOWEST))>
            <Board scene=Memo::new(move |_| playback.scene()) />
            <p class="status" role="status">
                <strong>
                    {move || format!("Step {} of {}", grouped(made.get()), grouped(length))}
                </strong>
                " "
                <span>{move || playback.caption()}</span>
            </p>
            <div class="controls">
                <button
                    type="button"
                    aria-disabled=at(0)
                    on:click=move |_| playback.go_to(made.get().saturating_sub(1))
                >
                    "Back"
                </button>
                <button type="button" class="main" on:click=move |_| playback.toggle()>
                    {move || if playing.get() { "Pause" } else { "Play" }}
                </button>
                <button
                    type="button"
                    aria-disabled=at(length)
                    on:click=move |_| playback.go_to(made.get() + 1)
                >
                    "Next"
                </button>
            </div>
        </div>
    }
}

#[component]
pub fn MoveTable(playback: Playback) -> impl IntoView {
    let row = move |step: Step| {
        let number = step.number;
        view! {
            <tr
                aria-current=move || (playback.made.get() == number).then_some("step")
                on:click=move |_| playback.go_to(number)
            >
                <th scope="row">
                    <button type="button" aria-label=format!("Go to move {}", grouped(number))>
                        {grouped(number)}
                    </button>
                </th>
                <td>{step.disk}</td>
                <td>{step.action.from.to_string()}</td>
                <td>{step.action.to.to_string()}</td>
            </tr>
        }
    };
    view! {
        <table class="moves">
            <thead>
                <tr>
                    <th scope="col">"Move"</th>
                    <th scope="col">"Disk"</th>
                    <th scope="col">"From"</th>
                    <th scope="col">"To"</th>
                </tr>
            </thead>
            <tbody>{playback.solution.with_value(|s| s.steps().map(row).collect_view())}</tbody>
        </table>
    }
}
