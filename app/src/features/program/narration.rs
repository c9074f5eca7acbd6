//! A run in words, one step at a time.

use std::sync::Arc;

use hanoi::Move;

use super::choices::DISKS;
use super::mistake::Mistake;
use super::run::{Call, Event, Line, Outcome, Run};
use crate::components::board::Scene;
use crate::components::playback::Timeline;
use crate::text::counted;

impl Call {
    /// "hanoi(3, A, C, B)".
    pub fn text(&self) -> String {
        let (n, [start, goal, spare]) = (signed(self.n), self.towers);
        format!("hanoi({n}, {start}, {goal}, {spare})")
    }
}

/// With a proper minus sign.
pub fn signed(n: i8) -> String {
    n.to_string().replace('-', "−")
}

impl Run {
    /// What to try next. None if the program is right.
    pub fn advice(&self) -> Option<String> {
        let mistake = Mistake::behind(self)?;
        let fails = |&disks: &u8| Self::new(self.program, disks).outcome != Outcome::Solved;
        Some(
            match DISKS
                .clone()
                .find(fails)
                .filter(|_| self.outcome == Outcome::Solved)
            {
                Some(disks) => format!("But does it always work? Try {}.", counted(disks, "disk")),
                None => mistake.nudge().into(),
            },
        )
    }

    fn ending(&self) -> String {
        match self.outcome {
            Outcome::Solved => {
                let moves = counted(self.moves().count(), "move");
                format!("It worked! The stack reached C in {moves}.")
            }
            Outcome::Unsolved => "The program ended, but the stack is not on C.".into(),
            Outcome::Endless => "Stopped! It would go on calling itself forever.".into(),
            Outcome::NoSuchDisk(n) => format!("Stopped! There is no disk {} to move.", signed(n)),
            Outcome::NotOnTop(disk, tower) => {
                format!(
                    "Stopped! Disk {disk} is not on top of tower {tower}, so it can’t leave it."
                )
            }
            Outcome::Illegal(why) => format!("Stopped! {why}"),
        }
    }
}

impl Timeline for Arc<Run> {
    fn length(&self) -> u128 {
        self.steps.len() as u128 - 1
    }

    fn scene(&self, made: u128) -> Scene {
        Scene::still(&self.puzzle, self.steps[made as usize].position)
    }

    fn caption(&self, made: u128) -> String {
        let step = self.steps[made as usize];
        let call = step.call.map(|index| &self.calls[index]);
        let (name, n) = call.map(|call| (call.text(), call.n)).unwrap_or_default();
        match step.event {
            Event::Ready => "Nothing has been called yet.".into(),
            Event::Called => format!("Call {name}."),
            Event::Moved(disk, Move { from, to }) => {
                format!("Move disk {disk} from {from} to {to}.")
            }
            Event::Returned if step.line == Line::BaseCase => {
                format!("n is {n}, the base case, so {name} returns.")
            }
            Event::Returned => format!("{name} has done its three jobs, so it returns."),
            Event::Ended(_) => self.ending(),
        }
    }
}
