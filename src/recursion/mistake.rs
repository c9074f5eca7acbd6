//! What is wrong with a program.

use std::fmt;

use super::program::{Order, Printed, Program, Then};

/// A mistake in a program. A variant's number says which inner call has it, from 0. It prints as a
/// sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mistake {
    /// Nothing stops the calls.
    NoBaseCase,
    /// The base case moves its disk, and then goes on.
    NoReturn,
    /// The base case has no disks, and yet moves one.
    MovesDiskZero,
    /// The base case has one disk, and does not move it.
    LeavesDiskOne,
    /// The call is given `n` disks.
    NotSmaller(usize),
    /// The call is given `n − 2`.
    TooSmall(usize),
    /// The call is missing.
    LeftOut(usize),
    /// The call's last two towers are the wrong way round.
    GoalAndSpareSwapped(usize),
    /// The call's start is wrong, and perhaps its other towers too.
    WrongStart(usize),
    /// The call's goal is wrong, and perhaps its spare too.
    WrongGoal(usize),
    /// Only the call's spare is wrong.
    WrongSpare(usize),
    /// The move comes before both calls.
    MoveTooEarly,
    /// The move comes after both calls.
    MoveTooLate,
    /// A move is printed with the spare for its goal.
    PrintsSpare,
    /// A move is printed from its goal to its start.
    PrintsBackward,
}

impl Program {
    /// Its mistakes, in the order that a run meets them.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let quirks = self.quirks;
        let base = match (self.stop.0, self.then) {
            (Some(0), Then::MoveAndReturn) => Some(Mistake::MovesDiskZero),
            (Some(1), Then::Return) => Some(Mistake::LeavesDiskOne),
            _ => None,
        };
        let size = |call: usize| match self.calls[call].shrink.0 {
            0 => Some(Mistake::NotSmaller(call)),
            1 => None,
            _ => Some(Mistake::TooSmall(call)),
        };
        let towers = |call: usize| {
            let (given, right) = (self.calls[call].towers, Self::TEXTBOOK.calls[call].towers);
            if given == [right[0], right[2], right[1]] {
                return Some(Mistake::GoalAndSpareSwapped(call));
            }
            let wrong = (0..3).find(|&place| given[place] != right[place])?;
            Some([
                Mistake::WrongStart,
                Mistake::WrongGoal,
                Mistake::WrongSpare,
            ][wrong](call))
        };
        let prints = |printed, mistake| quirks.printed.contains(&printed).then_some(mistake);
        let all = [
            self.stop.0.is_none().then_some(Mistake::NoBaseCase),
            (quirks.order == Order::Before).then_some(Mistake::MoveTooEarly),
            quirks.left_out.map(Mistake::LeftOut),
            size(0),
            base,
            quirks.goes_on.then_some(Mistake::NoReturn),
            towers(0),
            prints(Printed::StartToSpare, Mistake::PrintsSpare),
            prints(Printed::GoalToStart, Mistake::PrintsBackward),
            size(1),
            towers(1),
            (quirks.order == Order::After).then_some(Mistake::MoveTooLate),
        ];
        all.into_iter().flatten().collect()
    }
}

impl Mistake {
    /// Its name in JSON and CSV, such as `second_call_swapped`.
    pub fn code(self) -> String {
        let (code, _) = self.texts();
        self.call()
            .map_or(code.into(), |call| format!("{call}_call_{code}"))
    }

    /// `first` or `second`, if it is in one of the inner calls.
    pub fn call(self) -> Option<&'static str> {
        match self {
            Self::NotSmaller(call)
            | Self::TooSmall(call)
            | Self::LeftOut(call)
            | Self::GoalAndSpareSwapped(call)
            | Self::WrongStart(call)
            | Self::WrongGoal(call)
            | Self::WrongSpare(call) => Some(if call == 0 { "first" } else { "second" }),
            _ => None,
        }
    }

    /// Its code and its sentence, both without the call.
    fn texts(self) -> (&'static str, &'static str) {
        match self {
            Self::NoBaseCase => ("no_base_case", "There is no base case."),
            Self::NoReturn => (
                "no_return",
                "The base case moves its disk, but does not return.",
            ),
            Self::MovesDiskZero => ("moves_disk_zero", "The base case moves a disk when n is 0."),
            Self::LeavesDiskOne => ("leaves_disk_one", "The base case does not move disk 1."),
            Self::NotSmaller(_) => ("not_smaller", "is given n disks, not n − 1."),
            Self::TooSmall(_) => ("too_small", "is given n − 2 disks, not n − 1."),
            Self::LeftOut(_) => ("left_out", "is left out."),
            Self::GoalAndSpareSwapped(_) => ("swapped", "has its goal and spare swapped."),
            Self::WrongStart(_) => ("wrong_start", "starts from the wrong tower."),
            Self::WrongGoal(_) => ("wrong_goal", "has the wrong tower as its goal."),
            Self::WrongSpare(_) => ("wrong_spare", "has the wrong tower as its spare."),
            Self::MoveTooEarly => ("move_too_early", "The move is printed before both calls."),
            Self::MoveTooLate => ("move_too_late", "The move is printed after both calls."),
            Self::PrintsSpare => (
                "prints_spare",
                "A move is printed with the spare for its goal.",
            ),
            Self::PrintsBackward => (
                "prints_backward",
                "A move is printed from its goal to its start.",
            ),
        }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.call(), self.texts().1) {
            (Some(call), text) => write!(f, "The {call} call {text}"),
            (None, text) => f.write_str(text),
        }
    }
}
