//! A verdict's summary, in the visitor's language.

use hanoi::Verdict;
use hanoi::checker::Summary;

use crate::text::{InWords, sentences, t};

impl InWords for Verdict {
    fn in_words(&self) -> String {
        let (outcome, detail) = match self.summary() {
            Summary::Illegal(fault) => {
                let (number, line) = (fault.number, fault.line.to_string());
                (
                    t!(checker_verdict_illegal, number, line),
                    Some(fault.why.in_words()),
                )
            }
            Summary::Shortest { moves } if self.is_proved => {
                (t!(checker_verdict_fewest_possible, moves), None)
            }
            Summary::Shortest { moves } => (t!(checker_verdict_best_known, moves), None),
            Summary::Solved { moves, minimum } => (
                t!(checker_verdict_solved, moves),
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
        sentences([Some(outcome), detail, detour].into_iter().flatten())
    }
}
