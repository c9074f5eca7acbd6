//! What is wrong with a program, and a nudge that stops short of the answer.

use super::choices::{Program, Shrink, Stop, Then};
use super::run::Run;
use crate::text::t;

/// A mistake in a learner's program. A variant's number says which inner call has it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mistake {
    NoBaseCase,
    NotSmaller(usize),
    TooSmall(usize),
    MovesDiskZero,
    LeavesDiskOne,
    GoalAndSpareSwapped(usize),
    WrongStart(usize),
    WrongGoal(usize),
    WrongSpare(usize),
}

impl Mistake {
    /// In the order that a run meets them.
    pub fn all(program: Program) -> Vec<Self> {
        let base = match (program.stop.0, program.then) {
            (Some(0), Then::MoveAndReturn) => Some(Self::MovesDiskZero),
            (Some(1), Then::Return) => Some(Self::LeavesDiskOne),
            _ => None,
        };
        let size = |call: usize| match program.calls[call].shrink.0 {
            0 => Some(Self::NotSmaller(call)),
            1 => None,
            _ => Some(Self::TooSmall(call)),
        };
        let towers = |call: usize| {
            let (given, right) = (
                program.calls[call].towers,
                Program::TEXTBOOK.calls[call].towers,
            );
            if given == [right[0], right[2], right[1]] {
                return Some(Self::GoalAndSpareSwapped(call));
            }
            let wrong = (0..3).find(|&place| given[place] != right[place])?;
            Some([Self::WrongStart, Self::WrongGoal, Self::WrongSpare][wrong](call))
        };
        let stop = program.stop.0.is_none().then_some(Self::NoBaseCase);
        let all = [stop, size(0), base, towers(0), size(1), towers(1)];
        all.into_iter().flatten().collect()
    }

    /// The one that spoiled `run`: the first whose mending would change it. Where that takes
    /// several at once, it is simply the first.
    pub fn behind(run: &Run) -> Option<Self> {
        let (all, disks) = (Self::all(run.program), run.puzzle.disks());
        let matters = |mistake: &Self| {
            let other = Run::new(mistake.mend(run.program), disks);
            other.outcome != run.outcome || !other.moves().eq(run.moves())
        };
        let is_first = |mistake: &Self| *mistake == Self::NoBaseCase;
        let found = all
            .iter()
            .find(|mistake| is_first(mistake) || matters(mistake));
        found.or(all.first()).copied()
    }

    pub fn mend(self, mut program: Program) -> Program {
        match self {
            Self::NoBaseCase => {
                program.stop = Stop(Some((program.then == Then::MoveAndReturn).into()));
            }
            Self::MovesDiskZero => program.then = Then::Return,
            Self::LeavesDiskOne => program.then = Then::MoveAndReturn,
            Self::NotSmaller(call) | Self::TooSmall(call) => program.calls[call].shrink = Shrink(1),
            Self::GoalAndSpareSwapped(call)
            | Self::WrongStart(call)
            | Self::WrongGoal(call)
            | Self::WrongSpare(call) => {
                program.calls[call].towers = Program::TEXTBOOK.calls[call].towers;
            }
        }
        program
    }

    pub fn nudge(self) -> &'static str {
        match self {
            Self::NoBaseCase => t!(program_no_base_case),
            Self::NotSmaller(0) => t!(program_first_not_smaller),
            Self::NotSmaller(_) => t!(program_second_not_smaller),
            Self::TooSmall(0) => t!(program_first_too_small),
            Self::TooSmall(_) => t!(program_second_too_small),
            Self::MovesDiskZero => t!(program_moves_disk_zero),
            Self::LeavesDiskOne => t!(program_leaves_disk_one),
            Self::GoalAndSpareSwapped(0) => t!(program_first_swapped),
            Self::GoalAndSpareSwapped(_) => t!(program_second_swapped),
            Self::WrongStart(0) => t!(program_first_wrong_start),
            Self::WrongStart(_) => t!(program_second_wrong_start),
            Self::WrongGoal(0) => t!(program_first_wrong_goal),
            Self::WrongGoal(_) => t!(program_second_wrong_goal),
            Self::WrongSpare(0) => t!(program_first_wrong_spare),
            Self::WrongSpare(_) => t!(program_second_wrong_spare),
        }
    }
}
