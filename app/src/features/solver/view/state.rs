//! The solver's reactive state.

use hanoi::notation::TowerNames;
use hanoi::{Position, Puzzle, Solution};
use leptos::prelude::*;

use crate::components::board::Scene;
use crate::components::playback::Playback;
use crate::features::solver::{Answer, Setup};
use crate::solvers::{Solvers, use_solvers};
use crate::text::href;
use crate::urls::{Fields, links};

/// The parameters that say what to solve, and what to call the towers.
const PUZZLE: [&str; 6] = ["disks", "from", "to", "towers", "rules", "names"];

#[derive(Clone, Copy)]
pub struct SolverState {
    pub setup: RwSignal<Setup>,
    pub puzzle: Memo<Puzzle>,
    pub names: Memo<TowerNames>,
    pub playback: Playback,
    /// What the playback shows. It lags behind the puzzle while a search runs.
    pub answer: RwSignal<Answer>,
    solvers: Solvers,
}

impl SolverState {
    pub fn new(setup: Setup) -> Self {
        let solvers = use_solvers();
        let answer = solve(solvers, &setup);
        let setup = RwSignal::new(setup);
        Self {
            setup,
            puzzle: Memo::new(move |_| setup.with(|setup| setup.puzzle)),
            names: Memo::new(move |_| setup.with(Setup::names).unwrap_or_default()),
            playback: Playback::with_speed(answer.clone()).in_form(),
            answer: RwSignal::new(answer),
            solvers,
        }
    }

    /// Changes one field, and goes on from the disks as they now lie.
    pub fn set_text(self, name: &str, text: String) {
        let here = untrack(|| self.position());
        self.change(|setup| setup.before_typing(name, &text, here).with_text(name, text));
    }

    /// Where the disks on the board are.
    pub fn position(self) -> Position {
        self.scene().position
    }

    pub fn scene(self) -> Scene {
        match self.is_answered() {
            true => self.playback.timeline().scene(self.playback.made()),
            false => Scene::still(&self.puzzle.get(), *self.puzzle.get().start()),
        }
    }

    pub fn change(self, change: impl FnOnce(&Setup) -> Setup) {
        let changed = self.setup.with_untracked(change);
        let puzzle = changed.puzzle;
        self.setup.set(changed);
        let load = move || {
            let answer = solve(self.solvers, &self.setup.read_untracked());
            // New names for the towers leave the board where it is.
            let is_same = self.answer.read_untracked().puzzle == puzzle;
            let made = untrack(|| self.playback.made());
            self.playback.load(answer.clone());
            self.playback.go_to(if is_same { made } else { 0 });
            self.answer.set(answer);
        };
        match Solution::by_formula(&puzzle) {
            _ if Solution::refusal(&puzzle).is_some() => {}
            Some(_) => load(),
            None => {
                self.solvers
                    .when_ready(puzzle, move || self.puzzle.get_untracked() == puzzle, load)
            }
        }
    }

    pub fn is_answered(self) -> bool {
        self.is_read()
            && self
                .answer
                .with(|answer| answer.puzzle == self.puzzle.get())
    }

    pub fn is_read(self) -> bool {
        self.setup.with(|setup| setup.reading.is_ok())
    }

    /// The query for the puzzle and the names. If the puzzle has a fault, it holds what was typed.
    pub fn puzzle_query(self) -> String {
        if !self.is_read() {
            return self.setup.with(|setup| setup.fields.query(&PUZZLE));
        }
        let mut fields = Fields::from_query(&links::query(&self.puzzle.get()));
        fields.set("names", self.names.get().to_string());
        fields.query(&PUZZLE).replace("%2C", ",")
    }

    /// The address of what is on screen.
    pub fn address(self, is_large: bool) -> String {
        href("/solver") + &self.query(is_large)
    }

    /// The query of that address.
    pub fn query(self, is_large: bool) -> String {
        let step = Some(self.playback.made()).filter(|&made| made > 0 && self.is_read());
        let step = step.map_or(String::new(), |made| format!("&step={made}"));
        let view = if is_large { "&view=large" } else { "" };
        format!("{}{step}{view}", self.puzzle_query())
    }

    /// Carries the puzzle along when a form is sent without a script.
    pub fn hidden_fields(self) -> impl IntoView {
        let fields = Memo::new(move |_| Fields::from_query(&self.puzzle_query()));
        PUZZLE.map(|name| {
            let text = move || fields.with(|fields| fields.filled(name).map(str::to_owned));
            view! { <input type="hidden" name=move || text().map(|_| name) value=text /> }
        })
    }
}

/// A puzzle that is too large to solve gets an empty answer, which the page hides.
fn solve(solvers: Solvers, setup: &Setup) -> Answer {
    let cache = solvers.cache();
    let empty = |_| Setup::new(Fields::from_query("disks=0")).answer(&cache);
    (setup.answer(&cache).or_else(empty)).expect("no disks take no moves")
}
