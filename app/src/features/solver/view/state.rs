//! The solver's reactive state.

use hanoi::{Parameters, Puzzle, Solution};
use leptos::prelude::*;

use crate::components::playback::{Playback, Shortest};
use crate::features::solver::Setup;
use crate::solvers::{Solvers, use_solvers};
use crate::urls::{Fields, links};

#[derive(Clone, Copy)]
pub struct SolverState {
    pub setup: RwSignal<Setup>,
    pub puzzle: Memo<Puzzle>,
    pub playback: Playback,
    /// What the playback shows. It lags behind the puzzle while a search runs.
    pub solved: RwSignal<Shortest>,
    pub is_large: bool,
    solvers: Solvers,
}

impl SolverState {
    pub fn new(setup: Setup, is_large: bool) -> Self {
        let solvers = use_solvers();
        let solved = solve(solvers, setup.puzzle);
        let setup = RwSignal::new(setup);
        Self {
            setup,
            puzzle: Memo::new(move |_| setup.with(|setup| setup.puzzle)),
            playback: Playback::with_speed(solved.clone()).in_form(),
            solved: RwSignal::new(solved),
            is_large,
            solvers,
        }
    }

    pub fn change(self, change: impl FnOnce(&Setup) -> Setup) {
        let changed = self.setup.with_untracked(change);
        let puzzle = changed.puzzle;
        let is_new = puzzle != self.puzzle.get_untracked();
        self.setup.set(changed);
        let load = move || {
            let solved = solve(self.solvers, puzzle);
            self.playback.load(solved.clone());
            self.solved.set(solved);
        };
        match Solution::by_formula(&puzzle) {
            _ if !is_new || Solution::refusal(&puzzle).is_some() => {}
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
                .solved
                .with(|solved| solved.puzzle == self.puzzle.get())
    }

    pub fn is_read(self) -> bool {
        self.setup.with(|setup| setup.reading.is_ok())
    }

    /// The address of what is on screen.
    pub fn query(self, is_large: bool) -> String {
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
    pub fn hidden_fields(self) -> impl IntoView {
        let fields = Memo::new(move |_| Fields::from_query(&self.query(self.is_large)));
        ["disks", "from", "to", "towers", "rules", "view"].map(|name| {
            let text = move || fields.with(|fields| fields.filled(name).map(str::to_owned));
            view! { <input type="hidden" name=move || text().map(|_| name) value=text /> }
        })
    }
}

/// A puzzle that is too large has its answer hidden, so an empty one stands in for it.
fn solve(solvers: Solvers, puzzle: Puzzle) -> Shortest {
    match solvers.cache().solution(&puzzle) {
        Ok(solution) => Shortest { puzzle, solution },
        Err(_) => Shortest::by_formula(Puzzle::standard(0).expect("no disks fit")),
    }
}
