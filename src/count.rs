//! Counting moves, with no position in sight.

use num_bigint::BigUint;

use crate::{Amount, Rules};

/// The most disks whose moves are counted to the last digit.
pub const MAX_COUNTED_DISKS: u32 = 100_000;

/// The moves it takes to carry a full stack to another tower.
///
/// ```
/// # use hanoi::{Amount, Count, Rules};
/// let legend = Count::new(Rules::CLASSIC, 64);
/// assert_eq!(legend.moves().to_string(), "18446744073709551615");
/// assert_eq!(legend.moves_of(62), Amount::from(4));
/// assert_eq!(Count::within(Rules::CLASSIC, &Amount::from(1000)).map(|c| c.disks()), Some(9));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    rules: Rules,
    disks: u32,
}

impl Count {
    /// The count for this many disks.
    pub fn new(rules: Rules, disks: u32) -> Self {
        Self { rules, disks }
    }

    /// The count for the most disks that need no more than `moves`, unless that is past
    /// [`MAX_COUNTED_DISKS`].
    pub fn within(rules: Rules, moves: &Amount) -> Option<Self> {
        let is_writable = moves.magnitude() < Some(MAX_COUNTED_DISKS.into());
        let disks = is_writable.then(|| (moves.floor() + 1_u8).bits() - 1)?;
        Some(Self::new(rules, disks.try_into().ok()?)).filter(|count| count.is_exact())
    }

    /// How many disks it is for.
    pub fn disks(self) -> u32 {
        self.disks
    }

    /// Whether every digit is right. Past [`MAX_COUNTED_DISKS`], only the first 40 are.
    pub fn is_exact(self) -> bool {
        self.disks <= MAX_COUNTED_DISKS
    }

    /// The fewest moves.
    pub fn moves(self) -> Amount {
        match self.is_exact() {
            true => Amount::new((BigUint::from(1_u8) << self.disks) - 1_u8, 0),
            false => Amount::near_power_of_two(self.disks),
        }
    }

    /// How many of those moves `disk` makes.
    pub fn moves_of(self, disk: u32) -> Amount {
        match self.disks.checked_sub(disk).filter(|_| disk > 0) {
            None => Amount::from(0),
            Some(power) if self.is_exact() => Amount::new(BigUint::from(1_u8) << power, 0),
            Some(power) => Amount::near_power_of_two(power),
        }
    }
}
