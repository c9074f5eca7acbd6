//! The solver: a puzzle to set up, and every move of its answer.

mod answer;
mod large;
mod setup_form;
mod take_away;

use hanoi::{Parameters, Puzzle, Solution};
use leptos::{either::Either, prelude::*};

use crate::browser::{key_events, page, search};
use crate::fields::Fields;
use crate::links;
use crate::setup::{Setup, read_step};
use crate::track::Shortest;
use crate::widgets::Playback;
use answer::Answer;
use large::LargeView;
use setup_form::SetupForm;
pub use take_away::MOST_DOWNLOADED;

/// What the solver reads from its address.
pub const PARAMETERS: [&str; 8] = [
    "disks", "from", "to", "towers", "rules", "step", "view", "shown",
];

#[derive(Clone, Copy)]
struct Desk {
    setup: RwSignal<Setup>,
    puzzle: Memo<Puzzle>,
    playback: Playback,
    /// What the playback shows. It lags behind the puzzle while a search runs.
    solved: RwSignal<Shortest>,
    is_large: bool,
}

pub fn solver(query: &str) -> impl IntoView + use<> {
    let fields = Fields::from_query(query);
    let is_named = PARAMETERS.iter().any(|name| fields.filled(name).is_some());
    let first = Setup::new(fields.clone());
    let is_open = !is_named || first.reading.is_err();
    // Until the fields name a puzzle within reach, any will do: the answer is hidden.
    let stand_by = Puzzle::standard(0).expect("no disks fit");
    let solved = Shortest::new(Solution::refusal(&first.puzzle).map_or(first.puzzle, |_| stand_by));
    let step = read_step(fields.get("step"), solved.solution.len());
    let is_sound = first.reading.is_ok() && step.is_ok();
    let playback = Playback::with_speed(solved.clone()).in_form();
    playback.go_to(step.unwrap_or(0));

    let setup = RwSignal::new(first);
    let desk = Desk {
        setup,
        puzzle: Memo::new(move |_| setup.with(|setup| setup.puzzle)),
        playback,
        solved: RwSignal::new(solved),
        is_large: is_sound && fields.get("view") == "large",
    };
    page::follow_query(move || desk.query(desk.is_large));
    Effect::new(move || key_events::on_arrows(move |forward| playback.step(forward)));

    if desk.is_large {
        return Either::Left(view! { <LargeView desk /> });
    }
    let bad_step = if is_sound { "" } else { fields.get("step") }.to_owned();
    Either::Right(view! {
        <SetupForm desk is_open />
        <Answer desk bad_step />
    })
}

/// The puzzle that is set up, if only a search can solve it.
pub fn to_search(setup: &Setup) -> Option<Puzzle> {
    Some(setup.puzzle).filter(|puzzle| Solution::by_formula(puzzle).is_none())
}

/// Whether the fields name a puzzle within reach, and a step of its solution.
pub fn is_sound(setup: &Setup) -> bool {
    let length = || Shortest::new(setup.puzzle).solution.len();
    setup.reading.is_ok() && read_step(setup.fields.get("step"), length()).is_ok()
}

impl Desk {
    fn change(self, change: impl FnOnce(&Setup) -> Setup) {
        let changed = self.setup.with_untracked(change);
        let puzzle = changed.puzzle;
        let is_new = puzzle != self.puzzle.get_untracked();
        self.setup.set(changed);
        let load = move || {
            let solved = Shortest::new(puzzle);
            self.playback.load(solved.clone());
            self.solved.set(solved);
        };
        match Solution::by_formula(&puzzle) {
            _ if !is_new || Solution::refusal(&puzzle).is_some() => {}
            Some(_) => load(),
            None => search::when_ready(puzzle, move || self.puzzle.get_untracked() == puzzle, load),
        }
    }

    fn is_answered(self) -> bool {
        self.is_read()
            && self
                .solved
                .with(|solved| solved.puzzle == self.puzzle.get())
    }

    fn is_read(self) -> bool {
        self.setup.with(|setup| setup.reading.is_ok())
    }

    /// The address of what is on screen.
    fn query(self, is_large: bool) -> String {
        if !self.is_read() {
            return self
                .setup
                .with(|setup| setup.fields.query(&Parameters::NAMES));
        }
        let step = Some(self.playback.made()).filter(|&made| made > 0);
        let step = step.map_or(String::new(), |made| format!("&step={made}"));
        let view = if is_large { "&view=large" } else { "" };
        format!("{}{step}{view}", links::query(&self.puzzle.get()))
    }

    /// Carries the puzzle along when a form is sent without a script.
    fn hidden_fields(self) -> impl IntoView {
        let fields = Memo::new(move |_| Fields::from_query(&self.query(self.is_large)));
        ["disks", "from", "to", "towers", "rules", "view"].map(|name| {
            let text = move || fields.with(|fields| fields.filled(name).map(str::to_owned));
            view! { <input type="hidden" name=move || text().map(|_| name) value=text /> }
        })
    }
}
