//! A run in words, one step at a time.

use std::sync::Arc;

use hanoi::Move;
use hanoi::recursion::Line;

use super::choices::DISKS;
use super::mistake;
use super::run::{Call, Event, Outcome, Run};
use crate::components::board::Scene;
use crate::components::playback::Timeline;
use crate::text::{InWords, t};

impl Call {
    /// "hanoi(3, A, C, B)".
    pub fn text(&self) -> String {
        let (n, [start, goal, spare]) = (signed(self.n), self.towers);
        let name = t!(program_function_name);
        format!("{name}({n}, {start}, {goal}, {spare})")
    }
}

/// With a proper minus sign.
pub fn signed(n: i8) -> String {
    n.to_string().replace('-', "−")
}

impl Run {
    /// What to try next. None if the program is right.
    pub fn advice(&self) -> Option<String> {
        let mistake = mistake::behind(self)?;
        let fails = |&disks: &u8| Self::new(self.program, disks).outcome != Outcome::Solved;
        Some(
            match DISKS
                .clone()
                .find(fails)
                .filter(|_| self.outcome == Outcome::Solved)
            {
                Some(disks) => t!(program_try_other_size, disks),
                None => mistake::nudge(mistake).into(),
            },
        )
    }

    fn ending(&self) -> String {
        match self.outcome {
            Outcome::Solved => t!(program_solved, moves = self.moves().count()),
            Outcome::Unsolved => t!(program_unsolved).into(),
            Outcome::Endless => t!(program_endless).into(),
            Outcome::NoSuchDisk(n) => t!(program_no_such_disk, disk = signed(n)),
            Outcome::NotOnTop(disk, tower) => t!(program_not_on_top, disk, tower),
            Outcome::Illegal(why) => t!(program_illegal, why = why.in_words()),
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
        let (call, n) = call.map(|call| (call.text(), call.n)).unwrap_or_default();
        match step.event {
            Event::Ready => t!(program_ready).into(),
            Event::Called => t!(program_called, call),
            Event::Moved(disk, Move { from, to }) => t!(program_moved, disk, from, to),
            Event::Returned if step.line == Line::BaseCase => {
                t!(program_base_case_returns, n, call)
            }
            Event::Returned => t!(program_call_returns, call),
            Event::Ended(_) => self.ending(),
        }
    }
}
