//! The textbook recursion, stopped at any move.

use crate::puzzle::{Disk, MAX_DISKS, Tower};

/// One call of the recursive solution: carry disks 1 to `disks` from one tower to another.
///
/// ```
/// # use hanoi::{puzzle::Tower, solver::Subgoal};
/// let whole = Subgoal::new(3, Tower::A, Tower::C).unwrap();
/// let calls: Vec<_> = whole.calls_at(6).iter().map(|call| call.disks).collect();
/// assert_eq!(calls, [3, 2]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Subgoal {
    /// How many disks to carry.
    pub disks: Disk,
    /// Where they are.
    pub from: Tower,
    /// Where they must go.
    pub to: Tower,
    /// The third tower.
    pub spare: Tower,
}

impl Subgoal {
    /// None unless `from` and `to` are two of A, B and C, and a position holds that many disks.
    pub fn new(disks: Disk, from: Tower, to: Tower) -> Option<Self> {
        (from != to && from.max(to) <= Tower::C && disks <= MAX_DISKS).then(|| Self {
            disks,
            from,
            to,
            spare: from.spare(to),
        })
    }

    /// Carrying the smaller disks to the spare tower.
    fn first_half(self) -> Self {
        self.smaller(self.from, self.spare)
    }

    /// Carrying the smaller disks back on top.
    fn second_half(self) -> Self {
        self.smaller(self.spare, self.to)
    }

    /// The calls under way as move `number` is made, from this one to the one that makes it.
    /// There are none if it has no such move.
    pub fn calls_at(self, number: u128) -> Vec<Self> {
        let inner = |call: &Self| {
            let halfway = 1 << (call.disks - 1);
            match number & halfway {
                _ if number.is_multiple_of(halfway) => None,
                0 => Some(call.first_half()),
                _ => Some(call.second_half()),
            }
        };
        let has_move = (1..1 << self.disks).contains(&number);
        std::iter::successors(has_move.then_some(self), inner).collect()
    }

    fn smaller(self, from: Tower, to: Tower) -> Self {
        Self {
            disks: self.disks.saturating_sub(1),
            from,
            to,
            spare: from.spare(to),
        }
    }
}
