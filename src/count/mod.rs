//! The length of a solution for any number of disks, by formula, and numbers large enough for it.

mod amount;
mod formula;
mod stages;

use num_bigint::BigUint;

use crate::puzzle::{Routing, Rules, Tower};
pub use amount::Amount;
pub use formula::Formula;
pub(crate) use stages::Stages;

/// The most disks whose moves are counted to the last digit.
pub const MAX_COUNTED_DISKS: u32 = 100_000;

/// The moves it takes to carry a full stack from the first tower to the last.
///
/// ```
/// # use hanoi::{Rules, count::{Amount, Count}};
/// let legend = Count::new(Rules::CLASSIC, 64);
/// assert_eq!(legend.moves().to_string(), "18446744073709551615");
/// assert_eq!(legend.moves_of(62), Amount::from(4));
/// assert_eq!(Count::within(Rules::CLASSIC, &Amount::from(1000)).map(|c| c.disks()), Some(9));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    rules: Rules,
    disks: u32,
    /// The route is closed, so the largest disk goes by way of the third tower.
    is_far: bool,
}

impl Count {
    /// The count for this many disks.
    pub fn new(rules: Rules, disks: u32) -> Self {
        Self::between(rules, disks, Tower::A, rules.last_tower())
    }

    pub(crate) fn between(rules: Rules, disks: u32, from: Tower, to: Tower) -> Self {
        Self {
            rules,
            disks,
            is_far: !rules.opens(from, to),
        }
    }

    /// The count for the most disks that need no more than `moves`, if it is
    /// [exact](Self::is_exact) and they are fewer than 2³⁰.
    pub fn within(rules: Rules, moves: &Amount) -> Option<Self> {
        let fits = |disks: u32| Self::new(rules, disks).moves() <= *moves;
        let bits = (0..=30).find(|bits| !fits(1 << bits))?;
        let with_bit = |disks: u32, bit: u32| {
            Some(disks | 1_u32 << bit)
                .filter(|&d| fits(d))
                .unwrap_or(disks)
        };
        Some(Self::new(rules, (0..bits).rev().fold(0, with_bit))).filter(|count| count.is_exact())
    }

    /// How many disks it is for.
    pub fn disks(self) -> u32 {
        self.disks
    }

    /// Whether every digit is right. On three towers past [`MAX_COUNTED_DISKS`], only 40 are.
    pub fn is_exact(self) -> bool {
        self.disks <= MAX_COUNTED_DISKS || self.rules.tower_count() > 3
    }

    /// Whether no solution is shorter. That was proved for four towers by Bousch in 2014. For more,
    /// it is known as far as a search reaches (the tests search every case), and past that the
    /// Frame–Stewart count is only the best known.
    pub fn is_proved(self) -> bool {
        self.rules.tower_count() <= 4 || self.disks <= self.rules.max_searched_disks()
    }

    /// The fewest moves, or the [best known](Self::is_proved).
    pub fn moves(self) -> Amount {
        match self.is_exact() {
            true => Amount::new(self.exactly(self.disks), 0),
            false => self.roughly(self.disks),
        }
    }

    /// How many of those moves `disk` makes.
    pub fn moves_of(self, disk: u32) -> Amount {
        let Some(larger) = self.disks.checked_sub(disk).filter(|_| disk > 0) else {
            return Amount::from(0);
        };
        // On three towers, a disk's moves are the count with it, less the count for the larger
        // disks alone.
        match self.rules.tower_count() {
            3 if larger < MAX_COUNTED_DISKS => {
                Amount::new(self.exactly(larger + 1) - self.exactly(larger), 0)
            }
            3 => self.roughly(larger).times(&self.growth(1)),
            towers => {
                let doublings = Stages::of(towers, self.disks.into()).doublings(disk.into());
                Amount::new(BigUint::from(1_u8) << doublings, 0)
            }
        }
    }

    fn exactly(self, disks: u32) -> BigUint {
        let divisor = |is_halved: bool| 1 + u8::from(is_halved);
        match (self.rules.routing(), self.rules.tower_count()) {
            (Routing::Classic, 3) => (BigUint::from(1_u8) << disks) - 1_u8,
            (Routing::Classic, towers) => Stages::of(towers, disks.into()).moves(),
            (Routing::Adjacent, _) => {
                (BigUint::from(3_u8).pow(disks) - 1_u8) / divisor(!self.is_far)
            }
            (Routing::Cyclic, _) => {
                root_part(disks + 1 + u32::from(self.is_far)) / divisor(self.is_far) - 1_u8
            }
        }
    }

    /// For very many disks, each one more multiplies the count by the same factor, to over 40
    /// digits.
    fn roughly(self, disks: u32) -> Amount {
        const SETTLED: u32 = 200;
        Amount::new(self.exactly(SETTLED), 0).times(&self.growth(0).near_power(disks - SETTLED))
    }

    /// That factor, less `minus`.
    fn growth(self, minus: u8) -> Amount {
        const PLACES: u32 = 70;
        let one = BigUint::from(10_u8).pow(PLACES);
        let factor = match self.rules.routing() {
            Routing::Classic => &one * 2_u8,
            Routing::Adjacent => &one * 3_u8,
            Routing::Cyclic => &one + (&one * &one * 3_u8).sqrt(),
        };
        Amount::new(factor - one * minus, -i64::from(PLACES))
    }
}

/// b, where (1 + √3) to this power is a + b√3. The cyclic counts are made of these.
fn root_part(power: u32) -> BigUint {
    let bits = (0..u32::BITS).rev().map(|bit| power >> bit & 1 == 1);
    let (_, b) = bits.fold((BigUint::from(1_u8), BigUint::ZERO), |(a, b), is_set| {
        let (a, b) = (&a * &a + &b * &b * 3_u8, a * b * 2_u8);
        if is_set {
            (&a + &b * 3_u8, a + b)
        } else {
            (a, b)
        }
    });
    b
}
