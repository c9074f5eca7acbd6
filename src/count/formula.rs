//! How a count is worked out.

use super::{Count, Stages};
use crate::puzzle::{Routing, Rules};

/// The last step in working out a [`Count`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Formula {
    /// This number to the power of the disks, less one.
    PowerLessOne(u8),
    /// Twice each of the counts for one and two disks fewer, and three more.
    Cyclic([Count; 2]),
    /// Twice the count for the disks that are parked, and once that for the rest, which have
    /// one tower fewer.
    FrameStewart([Count; 2]),
}

impl Count {
    /// None under cyclic rules with fewer than two disks, where the recurrence begins.
    ///
    /// ```
    /// # use hanoi::{Rules, count::{Count, Formula}};
    /// assert_eq!(Count::new(Rules::ADJACENT, 9).formula(), Some(Formula::PowerLessOne(3)));
    /// ```
    pub fn formula(self) -> Option<Formula> {
        let Self { rules, disks, .. } = self;
        Some(match (rules.routing(), rules.tower_count()) {
            (Routing::Classic, 3) => Formula::PowerLessOne(2),
            (Routing::Adjacent, _) => Formula::PowerLessOne(3),
            (Routing::Cyclic, _) => {
                let fewer = disks.checked_sub(2)?;
                Formula::Cyclic([fewer + 1, fewer].map(|disks| Self::new(rules, disks)))
            }
            (Routing::Classic, towers) => {
                let parked = Stages::of(towers, disks.into()).parked_disks() as u32;
                let rest = Self::new(Rules::with_towers(towers - 1)?, disks - parked);
                Formula::FrameStewart([Self::new(rules, parked), rest])
            }
        })
    }
}
