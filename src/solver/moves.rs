//! The moves of a solution in order, at constant cost each.

use super::transfer::Transfer;
use super::tree::Tree;
use super::walk::Walk;
use crate::puzzle::{Disk, MAX_DISKS, Move, Tower};

/// Each move of a [`Solution`](super::Solution), with the disk that makes it.
#[derive(Clone, Debug)]
pub struct Moves(pub(super) Source);

#[derive(Clone, Debug)]
pub(super) enum Source {
    Plan(PlanMoves),
    Tree(Tree),
    Walk(Walk),
}

impl Moves {
    /// If the next moves carry disks 1 to `disks` between two of three towers, skips them, and
    /// gives the route of the stack.
    pub(crate) fn skip_stack(&mut self, disks: Disk) -> Option<Move> {
        match &mut self.0 {
            Source::Plan(moves) => moves.skip_stack(disks),
            Source::Tree(_) | Source::Walk(_) => None,
        }
    }
}

impl Iterator for Moves {
    type Item = (Disk, Move);

    #[inline]
    fn next(&mut self) -> Option<(Disk, Move)> {
        match &mut self.0 {
            Source::Plan(moves) => moves.next(),
            Source::Tree(moves) => moves.next(),
            Source::Walk(moves) => moves.next(),
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct PlanMoves {
    /// The transfers still to start, last first.
    later: Vec<Transfer>,
    /// The number of the next move within the transfer under way, and of its last.
    number: u128,
    last: u128,
    smallest: Disk,
    /// For each of its disks: where it is, where it goes next, and where after that.
    circuits: [[Tower; 3]; MAX_DISKS as usize],
}

impl PlanMoves {
    /// Starts `done` moves into the first transfer of `plan`.
    pub(super) fn new(plan: &[Transfer], done: u128) -> Self {
        let mut moves = Self {
            later: plan.iter().rev().copied().collect(),
            number: 1,
            last: 0,
            smallest: 1,
            circuits: [[Tower::A; 3]; MAX_DISKS as usize],
        };
        moves.start_next(done);
        moves
    }

    fn skip_stack(&mut self, disks: Disk) -> Option<Move> {
        let (done, length) = (self.number - 1, (1 << disks) - 1);
        if done & length != 0 || done + length > self.last {
            return None;
        }
        self.number += length;
        let circuits = &mut self.circuits[..disks.into()];
        let [from, to, _] = *circuits.last()?;
        // From the largest down, the disks move 1, 2, 4, 8… times. Modulo three towers, that is 1,
        // 2, 1, 2…
        for (rank, circuit) in circuits.iter_mut().rev().enumerate() {
            circuit.rotate_left(1 + rank % 2);
        }
        Some(Move { from, to })
    }

    fn start_next(&mut self, done: u128) -> Option<()> {
        let part = self.later.pop()?;
        (self.number, self.last, self.smallest) = (done + 1, part.len(), *part.disks().start());
        for (circuit, disk) in self.circuits.iter_mut().zip(part.disks()) {
            *circuit = part.circuit_after(disk, done);
        }
        Some(())
    }
}

impl Iterator for PlanMoves {
    type Item = (Disk, Move);

    #[inline]
    fn next(&mut self) -> Option<(Disk, Move)> {
        while self.number > self.last {
            self.start_next(0)?;
        }
        let rank = self.number.trailing_zeros();
        self.number += 1;
        let circuit = &mut self.circuits[rank as usize];
        let [from, to, after] = *circuit;
        *circuit = [to, after, from];
        Some((self.smallest + rank as Disk, Move { from, to }))
    }
}
