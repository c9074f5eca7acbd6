//! A function `hanoi(n, start, goal, spare)`, as a set of choices.

use crate::puzzle::{Move, Tower};

/// The `n` of the base case, if there is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stop(pub Option<i8>);

/// What a call does at the base case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Then {
    /// Nothing.
    Return,
    /// It moves disk `n`.
    MoveAndReturn,
}

/// How many disks fewer an inner call is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shrink(pub i8);

/// One of the function's three towers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Where the stack is.
    Start,
    /// Where it must go.
    Goal,
    /// The third.
    Spare,
}

/// The arguments of one of the two inner calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arguments {
    /// Its disks.
    pub shrink: Shrink,
    /// What it gets as its start, its goal and its spare.
    pub towers: [Role; 3],
}

/// Where the move of disk `n` stands among the two inner calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// As it should.
    Between,
    /// Before both.
    Before,
    /// After both.
    After,
}

/// Which towers a line prints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Printed {
    /// As it should.
    StartToGoal,
    /// The spare in place of the goal.
    StartToSpare,
    /// The right two, the wrong way round.
    GoalToStart,
}

/// The ways in which a program's lines, and not only their values, may differ from the textbook's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quirks {
    /// Where the move is.
    pub order: Order,
    /// The inner call that is missing, from 0.
    pub left_out: Option<usize>,
    /// What the base case prints, and what the main move does.
    pub printed: [Printed; 2],
    /// The base case does not return.
    pub goes_on: bool,
    /// A call with no disks, or fewer, returns. That is no mistake, but it hides some.
    pub is_guarded: bool,
}

impl Quirks {
    /// Those of the textbook.
    pub const NONE: Self = Self {
        order: Order::Between,
        left_out: None,
        printed: [Printed::StartToGoal; 2],
        goes_on: false,
        is_guarded: false,
    };
}

/// A line of the function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    /// The test for the base case, when it holds.
    BaseCase,
    /// An inner call, from 0.
    Inner(usize),
    /// The move of disk `n`.
    Move,
    /// The return at the end.
    End,
    /// The first call, outside the function.
    Main,
}

/// One version of the function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Program {
    /// When it is at the base case.
    pub stop: Stop,
    /// What it does there.
    pub then: Then,
    /// Its two inner calls.
    pub calls: [Arguments; 2],
    /// Anything else.
    pub quirks: Quirks,
}

impl Program {
    /// The right one that stops at no disks.
    pub const TEXTBOOK: Self = Self {
        stop: Stop(Some(0)),
        then: Then::Return,
        calls: [
            Arguments {
                shrink: Shrink(1),
                towers: [Role::Start, Role::Spare, Role::Goal],
            },
            Arguments {
                shrink: Shrink(1),
                towers: [Role::Spare, Role::Goal, Role::Start],
            },
        ],
        quirks: Quirks::NONE,
    };

    /// The lines that a call with `n` disks carries out.
    pub fn lines(&self, n: i8) -> impl Iterator<Item = Line> + use<> {
        let (is_base, quirks) = (self.stop.0 == Some(n), self.quirks);
        let returns = is_base && !quirks.goes_on || quirks.is_guarded && n <= 0;
        let body = match quirks.order {
            Order::Between => [Line::Inner(0), Line::Move, Line::Inner(1), Line::End],
            Order::Before => [Line::Move, Line::Inner(0), Line::Inner(1), Line::End],
            Order::After => [Line::Inner(0), Line::Inner(1), Line::Move, Line::End],
        };
        let is_run = move |line: &Line| !returns && Some(*line) != quirks.left_out.map(Line::Inner);
        (is_base.then_some(Line::BaseCase).into_iter()).chain(body.into_iter().filter(is_run))
    }

    /// The disks and towers of inner call number `call`, in a call that has these.
    pub fn inner(&self, call: usize, n: i8, towers: [Tower; 3]) -> (i8, [Tower; 3]) {
        let Arguments {
            shrink,
            towers: roles,
        } = self.calls[call];
        (n - shrink.0, roles.map(|role| towers[role as usize]))
    }

    /// The move that `line` prints, if any.
    pub fn prints(&self, line: Line, [start, goal, spare]: [Tower; 3]) -> Option<Move> {
        let printed = match line {
            Line::BaseCase if self.then == Then::MoveAndReturn => self.quirks.printed[0],
            Line::Move => self.quirks.printed[1],
            _ => return None,
        };
        Some(match printed {
            Printed::StartToGoal => Move::new(start, goal),
            Printed::StartToSpare => Move::new(start, spare),
            Printed::GoalToStart => Move::new(goal, start),
        })
    }
}
