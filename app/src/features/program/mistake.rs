//! Which mistake to point a learner at, and a nudge that stops short of the answer.

use hanoi::recursion::{Mistake, Program, Shrink, Stop, Then};

use super::run::Run;
use crate::text::t;

/// The one that spoiled `run`: the first whose mending would change it. Where that takes
/// several at once, it is simply the first.
pub fn behind(run: &Run) -> Option<Mistake> {
    let (all, disks) = (run.program.mistakes(), run.puzzle.disks());
    let matters = |mistake: &Mistake| {
        let other = Run::new(mend(*mistake, run.program), disks);
        other.outcome != run.outcome || !other.moves().eq(run.moves())
    };
    let is_first = |mistake: &Mistake| *mistake == Mistake::NoBaseCase;
    let found = all
        .iter()
        .find(|mistake| is_first(mistake) || matters(mistake));
    found.or(all.first()).copied()
}

pub fn mend(mistake: Mistake, mut program: Program) -> Program {
    match mistake {
        Mistake::NoBaseCase => {
            program.stop = Stop(Some((program.then == Then::MoveAndReturn).into()));
        }
        Mistake::MovesDiskZero => program.then = Then::Return,
        Mistake::LeavesDiskOne => program.then = Then::MoveAndReturn,
        Mistake::NotSmaller(call) | Mistake::TooSmall(call) => {
            program.calls[call].shrink = Shrink(1)
        }
        Mistake::GoalAndSpareSwapped(call)
        | Mistake::WrongStart(call)
        | Mistake::WrongGoal(call)
        | Mistake::WrongSpare(call) => {
            program.calls[call].towers = Program::TEXTBOOK.calls[call].towers;
        }
        _ => unreachable!("the menus cannot build it"),
    }
    program
}

pub fn nudge(mistake: Mistake) -> &'static str {
    match mistake {
        Mistake::NoBaseCase => t!(program_no_base_case),
        Mistake::NotSmaller(0) => t!(program_first_not_smaller),
        Mistake::NotSmaller(_) => t!(program_second_not_smaller),
        Mistake::TooSmall(0) => t!(program_first_too_small),
        Mistake::TooSmall(_) => t!(program_second_too_small),
        Mistake::MovesDiskZero => t!(program_moves_disk_zero),
        Mistake::LeavesDiskOne => t!(program_leaves_disk_one),
        Mistake::GoalAndSpareSwapped(0) => t!(program_first_swapped),
        Mistake::GoalAndSpareSwapped(_) => t!(program_second_swapped),
        Mistake::WrongStart(0) => t!(program_first_wrong_start),
        Mistake::WrongStart(_) => t!(program_second_wrong_start),
        Mistake::WrongGoal(0) => t!(program_first_wrong_goal),
        Mistake::WrongGoal(_) => t!(program_second_wrong_goal),
        Mistake::WrongSpare(0) => t!(program_first_wrong_spare),
        Mistake::WrongSpare(_) => t!(program_second_wrong_spare),
        _ => unreachable!("the menus cannot build it"),
    }
}
