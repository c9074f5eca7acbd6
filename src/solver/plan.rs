//! A solution under classic rules, as a short list of transfers.

use super::moves::PlanMoves;
use super::transfer::Transfer;
use super::{Purpose, Step};
use crate::puzzle::{Disk, Move, Position};

#[derive(Clone, Debug)]
pub(super) struct Plan {
    start: Position,
    parts: Vec<Transfer>,
}

impl Plan {
    pub fn new(start: Position, parts: Vec<Transfer>) -> Self {
        Self { start, parts }
    }

    pub fn len(&self) -> u128 {
        self.parts.iter().map(|part| part.len()).sum()
    }

    pub fn step(&self, number: u128) -> Option<Step> {
        let (index, done) = self.locate(number.checked_sub(1)?)?;
        let (part, later) = (self.parts[index], &self.parts[index + 1..]);
        let (disk, action) = part.step(done + 1);
        let next_larger_than = |size: Disk| {
            part.next_larger(size, done + 1)
                .or_else(|| later.iter().find_map(|part| part.next_larger(size, 0)))
        };
        let purpose = match next_larger_than(disk) {
            Some((disk, Move { from, to })) => Purpose::MakesWay {
                disk,
                to,
                spare: from.spare(to),
            },
            None if next_larger_than(disk - 1).is_some() => Purpose::Waits,
            None => Purpose::Arrives,
        };
        Some(Step {
            number,
            disk,
            action,
            purpose,
        })
    }

    pub fn turning_point(&self) -> Option<Step> {
        let parts = || self.parts.iter().filter(|part| part.len() > 0);
        let largest = parts().map(|part| *part.disks().end()).max()?;
        let mut before = 0;
        for part in parts() {
            if *part.disks().end() == largest {
                return self.step(before + part.len().div_ceil(2));
            }
            before += part.len();
        }
        None
    }

    pub fn moves_after(&self, skip: u128) -> PlanMoves {
        let (index, done) = self.locate(skip).unwrap_or((self.parts.len(), 0));
        PlanMoves::new(&self.parts[index..], done)
    }

    pub fn position_after(&self, mut moves: u128) -> Option<Position> {
        let mut position = self.start;
        for part in &self.parts {
            if moves == 0 {
                break;
            }
            let done = moves.min(part.len());
            part.apply(&mut position, done);
            moves -= done;
        }
        (moves == 0).then_some(position)
    }

    /// The transfer under way once `moves` moves are made, and how many of its own are done.
    fn locate(&self, mut moves: u128) -> Option<(usize, u128)> {
        for (index, part) in self.parts.iter().enumerate() {
            if moves < part.len() {
                return Some((index, moves));
            }
            moves -= part.len();
        }
        None
    }
}
