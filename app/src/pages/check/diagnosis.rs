//! The mistake in the program that printed a list.

use hanoi::recursion::{Diagnosis, Explanation, Mistake};
use leptos::prelude::*;

use crate::features::program::choices;
use crate::text::{InWords, sentences, t};

/// Each program that prints the list, with a link to it in the builder.
pub fn panel(diagnosis: &Diagnosis) -> AnyView {
    let explanation = |(index, explanation): (usize, &Explanation)| {
        let link = choices::address(explanation.program, diagnosis.disks)
            .map(|address| view! { <p><a href=address>{t!(checker_bug_watch)}</a></p> });
        view! {
            <p>{opening(index, explanation)} " " <strong>{explanation.in_words()}</strong></p>
            {link}
        }
    };
    view! {
        <div class="diagnosis">
            <h3>{t!(checker_bug_heading)}</h3>
            {diagnosis.explanations.iter().enumerate().map(explanation).collect_view()}
        </div>
    }
    .into_any()
}

fn opening(index: usize, explanation: &Explanation) -> &'static str {
    match (index, explanation.mistakes.len()) {
        (0, 1) => t!(checker_bug_one),
        (0, _) => t!(checker_bug_two),
        (_, 1) => t!(checker_bug_or_one),
        _ => t!(checker_bug_or_two),
    }
}

impl InWords for Diagnosis {
    fn in_words(&self) -> String {
        let all = self.explanations.iter().enumerate();
        sentences(all.flat_map(|(index, it)| [opening(index, it).into(), it.in_words()]))
    }
}

impl InWords for Explanation {
    fn in_words(&self) -> String {
        sentences(self.mistakes.iter().map(InWords::in_words))
    }
}

impl InWords for Mistake {
    fn in_words(&self) -> String {
        String::from(match self {
            Self::NoBaseCase => t!(checker_bug_no_base_case),
            Self::NoReturn => t!(checker_bug_no_return),
            Self::MovesDiskZero => t!(checker_bug_moves_disk_zero),
            Self::LeavesDiskOne => t!(checker_bug_leaves_disk_one),
            Self::MoveTooEarly => t!(checker_bug_move_too_early),
            Self::MoveTooLate => t!(checker_bug_move_too_late),
            Self::PrintsSpare => t!(checker_bug_prints_spare),
            Self::PrintsBackward => t!(checker_bug_prints_backward),
            Self::NotSmaller(0) => t!(checker_bug_first_not_smaller),
            Self::NotSmaller(_) => t!(checker_bug_second_not_smaller),
            Self::TooSmall(0) => t!(checker_bug_first_too_small),
            Self::TooSmall(_) => t!(checker_bug_second_too_small),
            Self::LeftOut(0) => t!(checker_bug_first_left_out),
            Self::LeftOut(_) => t!(checker_bug_second_left_out),
            Self::GoalAndSpareSwapped(0) => t!(checker_bug_first_swapped),
            Self::GoalAndSpareSwapped(_) => t!(checker_bug_second_swapped),
            Self::WrongStart(0) => t!(checker_bug_first_wrong_start),
            Self::WrongStart(_) => t!(checker_bug_second_wrong_start),
            Self::WrongGoal(0) => t!(checker_bug_first_wrong_goal),
            Self::WrongGoal(_) => t!(checker_bug_second_wrong_goal),
            Self::WrongSpare(0) => t!(checker_bug_first_wrong_spare),
            Self::WrongSpare(_) => t!(checker_bug_second_wrong_spare),
        })
    }
}
