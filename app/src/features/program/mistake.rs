//! What is wrong with a program, and a nudge that stops short of the answer.

use super::choices::{Program, Shrink, Stop, Then};
use super::run::Run;

/// A number says which inner call is at fault.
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
            Self::NoBaseCase => {
                "There is no base case. When is the job so small that it needs no more calls?"
            }
            Self::NotSmaller(0) => {
                "The first call never gets smaller. How many disks sit on top of disk n?"
            }
            Self::NotSmaller(_) => {
                "The second call never gets smaller. How many disks are left once disk n is home?"
            }
            Self::TooSmall(0) => {
                "The first call leaves a disk behind. How many sit on top of disk n?"
            }
            Self::TooSmall(_) => "The second call leaves a disk behind. How many were put aside?",
            Self::MovesDiskZero => "Look at the base case. When n is 0, is there anything to move?",
            Self::LeavesDiskOne => "Look at the base case. When n is 1, who moves that one disk?",
            Self::GoalAndSpareSwapped(0) => {
                "The first call has its goal and spare swapped. The small stack must get out of \
                 disk n’s way."
            }
            Self::GoalAndSpareSwapped(_) => {
                "The second call has its goal and spare swapped. The small stack must end up on \
                 top of disk n."
            }
            Self::WrongStart(0) => {
                "Look at the first call’s “from”. Where does the small stack begin?"
            }
            Self::WrongStart(_) => {
                "Look at the second call’s “from”. Where is the small stack waiting?"
            }
            Self::WrongGoal(0) => "Look at the first call’s “to”. Where must the small stack wait?",
            Self::WrongGoal(_) => {
                "Look at the second call’s “to”. Where must the small stack end up?"
            }
            Self::WrongSpare(0) => "Look at the first call’s “using”. Which tower is left over?",
            Self::WrongSpare(_) => "Look at the second call’s “using”. Which tower is left over?",
        }
    }
}
