//! What the menus offer, and a program's link.

use std::ops::RangeInclusive;

use hanoi::Disk;

use crate::text::listed;
use crate::urls::{FieldError, Fields};

/// What a program is run on.
pub const DISKS: RangeInclusive<Disk> = 1..=6;
pub const DEFAULT_DISKS: Disk = 3;
pub const PARAMETERS: [&str; 5] = ["stop", "then", "first", "second", "disks"];

/// The options of one menu.
pub trait Choice: Copy + PartialEq + Send + Sync + 'static {
    /// Each option, its name in a link, and its text on the screen.
    const ALL: &[(Self, &str, &str)];

    fn index(self) -> usize {
        let found = Self::ALL.iter().position(|&(option, ..)| option == self);
        found.expect("every option is listed")
    }

    fn name(self) -> &'static str {
        Self::ALL[self.index()].1
    }

    fn text(self) -> &'static str {
        Self::ALL[self.index()].2
    }

    fn read(field: &'static str, name: &str) -> Result<Self, FieldError> {
        let found =
            (Self::ALL.iter()).find(|(_, other, _)| other.eq_ignore_ascii_case(name.trim()));
        found.map(|&(option, ..)| option).ok_or_else(|| {
            let names = listed(Self::ALL.iter().map(|(_, name, _)| name), "or");
            FieldError::new(field, format!("The link’s “{field}” needs {names}."))
        })
    }
}

/// The `n` at which a call makes no more calls.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stop(pub Option<i8>);

/// What a call does at the base case.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Then {
    Return,
    MoveAndReturn,
}

/// How many disks fewer an inner call is given.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shrink(pub i8);

/// One of the function's three towers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Start,
    Goal,
    Spare,
}

impl Choice for Stop {
    const ALL: &[(Self, &str, &str)] = &[
        (Self(None), "never", "never"),
        (Self(Some(0)), "0", "n is 0"),
        (Self(Some(1)), "1", "n is 1"),
    ];
}

impl Choice for Then {
    const ALL: &[(Self, &str, &str)] = &[
        (Self::Return, "return", "return"),
        (Self::MoveAndReturn, "move", "move disk n, return"),
    ];
}

impl Choice for Shrink {
    const ALL: &[(Self, &str, &str)] = &[
        (Self(0), "n", "n"),
        (Self(1), "n-1", "n − 1"),
        (Self(2), "n-2", "n − 2"),
    ];
}

impl Choice for Role {
    const ALL: &[(Self, &str, &str)] = &[
        (Self::Start, "start", "start"),
        (Self::Goal, "goal", "goal"),
        (Self::Spare, "spare", "spare"),
    ];
}

/// The arguments of one of the two inner calls.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arguments {
    pub shrink: Shrink,
    /// What the inner call gets as its start, its goal and its spare.
    pub towers: [Role; 3],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Program {
    pub stop: Stop,
    pub then: Then,
    pub calls: [Arguments; 2],
}

impl Program {
    /// What a learner starts from. Each run of it shows one more thing to put right.
    pub const UNTAUGHT: Self = Self {
        stop: Stop(None),
        then: Then::Return,
        calls: [Arguments {
            shrink: Shrink(0),
            towers: [Role::Start, Role::Goal, Role::Spare],
        }; 2],
    };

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
    };

    /// The program that a link names, and its disks.
    pub fn read(fields: &Fields) -> Result<(Self, Disk), FieldError> {
        let mut program = Self::UNTAUGHT;
        if let Some(name) = fields.filled("stop") {
            program.stop = Stop::read("stop", name)?;
        }
        if let Some(name) = fields.filled("then") {
            program.then = Then::read("then", name)?;
        }
        for (field, call) in ["first", "second"].into_iter().zip(&mut program.calls) {
            let Some(text) = fields.filled(field) else {
                continue;
            };
            let [shrink, start, goal, spare] = text.split(',').collect::<Vec<_>>()[..] else {
                let why =
                    format!("The link’s “{field}” needs four parts, like n,start,goal,spare.");
                return Err(FieldError::new(field, why));
            };
            let role = |name| Role::read(field, name);
            call.shrink = Shrink::read(field, shrink)?;
            call.towers = [role(start)?, role(goal)?, role(spare)?];
        }
        Ok((program, fields.number("disks", DISKS, DEFAULT_DISKS)?))
    }

    pub fn query(self, disks: Disk) -> String {
        let [first, second] = (self.calls).map(|call| {
            format!(
                "{},{}",
                call.shrink.name(),
                call.towers.map(Role::name).join(",")
            )
        });
        let (stop, then) = (self.stop.name(), self.then.name());
        format!("?stop={stop}&then={then}&first={first}&second={second}&disks={disks}")
    }
}
