//! Frame–Stewart: park some small disks using every tower, carry the rest with one tower
//! fewer, and bring the small ones back. Each disk added costs a power of two, and the powers rise
//! in stages. With three towers this is the classic solution.

use num_bigint::BigUint;

/// A number of disks, and the stage that the last of them is in: it adds 2 to that power.
#[derive(Clone, Copy)]
pub(crate) struct Stages {
    towers: u8,
    disks: u64,
    stage: u64,
}

/// How many disks come before `stage`.
fn before(towers: u8, stage: u64) -> u64 {
    let factors = 1..u64::from(towers) - 1;
    factors.fold(stage.min(1), |count, factor| {
        count * (stage + factor - 1) / factor
    })
}

impl Stages {
    pub fn of(towers: u8, disks: u64) -> Self {
        let stage = match towers {
            3 => disks.saturating_sub(1),
            _ => (0..)
                .find(|&stage| before(towers, stage + 1) >= disks)
                .unwrap_or(0),
        };
        Self {
            towers,
            disks,
            stage,
        }
    }

    /// How many of the smallest disks to park.
    pub fn parked_disks(self) -> u64 {
        before(self.towers, self.stage).min(self.disks - before(self.towers - 1, self.stage))
    }

    pub fn moves(self) -> BigUint {
        // Adding as on paper, a binary digit at a time, takes no longer than writing the answer.
        let (mut moves, mut carry) = (BigUint::ZERO, 0);
        for stage in 0..=self.stage {
            carry += before(self.towers, stage + 1).min(self.disks) - before(self.towers, stage);
            moves.set_bit(stage, carry % 2 == 1);
            carry /= 2;
        }
        moves + (BigUint::from(carry) << (self.stage + 1))
    }

    /// How many times `disk` moves, as a power of two.
    pub fn doublings(mut self, mut disk: u64) -> u64 {
        let mut doublings = 0;
        while self.disks > 1 && self.towers > 3 {
            match self.parked_disks() {
                parked if disk <= parked => {
                    (self.disks, self.stage, doublings) = (parked, self.stage - 1, doublings + 1);
                    self.stage -= u64::from(before(self.towers, self.stage) >= parked);
                }
                parked => {
                    (disk, self) = (
                        disk - parked,
                        Self::of(self.towers - 1, self.disks - parked),
                    )
                }
            }
        }
        doublings + self.disks - disk
    }
}
