//! The piece that every solution is built from.

use std::ops::RangeInclusive;

use crate::puzzle::{Disk, Move, Position, Tower};

/// Taking a run of disks, already stacked, to another of three towers in the fewest moves.
/// Either it starts at disk 1, or it is one disk whose way is clear.
#[derive(Clone, Copy, Debug)]
pub(super) struct Transfer {
    smallest: Disk,
    count: Disk,
    from: Tower,
    to: Tower,
}

impl Transfer {
    /// Disks 1 to `count`, which may be none.
    pub(super) fn stack(count: Disk, from: Tower, to: Tower) -> Self {
        Self {
            smallest: 1,
            count,
            from,
            to,
        }
    }

    pub(super) fn single(disk: Disk, from: Tower, to: Tower) -> Self {
        Self {
            smallest: disk,
            count: 1,
            from,
            to,
        }
    }

    pub(super) fn reversed(self) -> Self {
        Self {
            from: self.to,
            to: self.from,
            ..self
        }
    }

    pub(super) fn len(self) -> u128 {
        (1 << self.count) - 1
    }

    /// Move `number`, from 1. Its trailing zeros in binary give the disk.
    pub(super) fn step(self, number: u128) -> (Disk, Move) {
        let disk = self.smallest + number.trailing_zeros() as Disk;
        let from = self.tower_after(disk, number - 1);
        (disk, Move::new(from, self.tower_after(disk, number)))
    }

    /// The first move after `done` moves that belongs to a disk larger than `disk`.
    pub(super) fn next_larger(self, disk: Disk, done: u128) -> Option<(Disk, Move)> {
        let skipped_bits = (disk + 1).saturating_sub(self.smallest);
        let number = ((done >> skipped_bits) + 1) << skipped_bits;
        (number <= self.len()).then(|| self.step(number))
    }

    /// Moves its disks in `position` to where they are after `done` moves.
    pub(super) fn apply(self, position: &mut Position, done: u128) {
        for disk in self.disks() {
            position.put(disk, self.tower_after(disk, done));
        }
    }

    pub(super) fn disks(self) -> RangeInclusive<Disk> {
        self.smallest..=self.smallest + self.count - 1
    }

    fn tower_after(self, disk: Disk, done: u128) -> Tower {
        self.circuit_after(disk, done)[0]
    }

    /// The tower of `disk` after `done` moves, then the two it visits next. Each disk circles the
    /// towers one way, and the next size circles the other way.
    pub(super) fn circuit_after(self, disk: Disk, done: u128) -> [Tower; 3] {
        let rank = disk - self.smallest;
        let hops = ((done >> rank) + 1) >> 1;
        let spare = self.from.spare(self.to);
        let circuit = if (self.count - rank) % 2 == 1 {
            [self.from, self.to, spare]
        } else {
            [self.from, spare, self.to]
        };
        let first = (hops % 3) as usize;
        [0, 1, 2].map(|ahead| circuit[(first + ahead) % 3])
    }
}
