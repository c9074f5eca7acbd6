//! A move of a solution, and why it is made.

use crate::puzzle::{Disk, Move, Tower};
use crate::words::{counted, smallest};

/// One move of a [`Solution`](super::Solution).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Its place in the solution, from 1.
    pub number: u128,
    /// The disk that moves.
    pub disk: Disk,
    /// Where it moves from and to.
    pub action: Move,
    /// Why it moves.
    pub purpose: Purpose,
}

impl Step {
    /// Its purpose, as a sentence.
    pub fn reason(&self) -> String {
        match self.purpose {
            Purpose::MakesWay { disk, to, spare } => {
                let (smaller, go) = (smallest(disk - 1), if disk == 2 { "goes" } else { "go" });
                let way = match self.disk + 1 == disk && self.action.to != spare {
                    true => format!(", by way of {}", self.action.to),
                    false => String::new(),
                };
                format!("Disk {disk} must reach {to}, so {smaller} {go} to {spare} first{way}.")
            }
            Purpose::Clears { disk, to } => {
                format!("It clears the way for disk {disk} to reach {to}.")
            }
            Purpose::Passes => {
                format!("Disk {} stops at {} on its way.", self.disk, self.action.to)
            }
            Purpose::Nears { left: 0 } => "That reaches the goal.".into(),
            Purpose::Nears { left } => format!("That leaves {} to go.", counted(left, "move")),
            Purpose::Arrives => format!("Disk {} is home, and never moves again.", self.disk),
            Purpose::Waits => format!(
                "Disk {} steps aside, to wait while the smaller disks cross over.",
                self.disk
            ),
        }
    }
}

/// Why a move is in the solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// It helps to clear the way for the next move of a larger disk.
    MakesWay {
        /// The larger disk.
        disk: Disk,
        /// Where that disk is going.
        to: Tower,
        /// Where all the smaller disks must be first.
        spare: Tower,
    },
    /// The disk lands where the goal has it, and never moves again.
    Arrives,
    /// The largest misplaced disk waits on the spare tower while the smaller ones cross over.
    Waits,
    /// With four towers or more, it helps to clear the way for the next move of a larger disk.
    Clears {
        /// The larger disk.
        disk: Disk,
        /// Where that disk is going.
        to: Tower,
    },
    /// The largest misplaced disk makes one hop of several.
    Passes,
    /// A search found it, and knows only that it comes closer.
    Nears {
        /// The fewest moves to the goal after it.
        left: u128,
    },
}
