//! A verdict's summary, in the visitor's language.

use hanoi::checker::{Summary, end_in_brief};
use hanoi::{Outcome, Puzzle, Verdict};

use crate::text::{InWords, sentences, t};

impl InWords for Verdict {
    fn in_words(&self) -> String {
        let puzzle = &puzzle_in_words(&self.puzzle);
        let (outcome, detail) = match self.summary() {
            Summary::Illegal(fault) => {
                let (number, line) = (fault.number, fault.line.to_string());
                (
                    t!(checker_verdict_illegal, number, line),
                    Some(fault.why.in_words()),
                )
            }
            Summary::Shortest { moves } if self.is_proved => {
                (t!(checker_verdict_fewest_possible, puzzle, moves), None)
            }
            Summary::Shortest { moves } => (t!(checker_verdict_best_known, puzzle, moves), None),
            Summary::Solved { moves, minimum } => (
                t!(checker_verdict_solved, puzzle, moves),
                minimum.map(|minimum| match self.is_proved {
                    true => t!(checker_verdict_minimum, minimum),
                    false => t!(checker_verdict_known_minimum, minimum),
                }),
            ),
            Summary::Unfinished { moves, remaining } => (
                t!(checker_verdict_unfinished, moves),
                remaining.map(|moves| t!(checker_verdict_remaining, moves)),
            ),
        };
        let detour = (self.first_detour).map(|number| t!(checker_verdict_first_detour, number));
        let breaks_off = (self.breaks_off && self.fault.is_none())
            .then(|| t!(checker_verdict_breaks_off).into());
        let asked = (self.outcome() != Outcome::Solved && !self.is_guess)
            .then(|| t!(checker_verdict_puzzle, puzzle));
        let other = (self.solves_instead.as_ref()).map(|other| {
            t!(
                checker_verdict_solves_another,
                puzzle = puzzle_in_words(other)
            )
        });
        sentences(
            [Some(outcome), breaks_off, detail, detour, asked, other]
                .into_iter()
                .flatten(),
        )
    }
}

pub fn puzzle_in_words(puzzle: &Puzzle) -> String {
    let [start, goal] = [puzzle.start(), puzzle.goal()].map(end_in_brief);
    t!(checker_puzzle, disks = puzzle.disks(), start, goal)
}
