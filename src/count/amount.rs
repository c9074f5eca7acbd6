//! Decimal numbers of any size.

use std::cmp::Ordering;
use std::fmt;

use num_bigint::BigUint;

/// The digits of precision where a result cannot be exact. Thirty squarings spoil about ten of
/// them.
const PRECISION: u32 = 60;

/// A number that is zero or more, such as a count of moves, a rate or a time. It is read from text
/// as people type it, and prints as plain digits.
///
/// ```
/// # use hanoi::count::Amount;
/// let (moves, rate): (Amount, Amount) = ("1,023".parse()?, "0,5".parse()?);
/// assert_eq!(moves.per(&rate).unwrap().to_string(), "2046");
/// assert_eq!(moves.rounded(2), ("10".into(), 3));
/// # Ok::<(), hanoi::notation::NumberError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Amount {
    /// The value is `digits` × 10 to the power `exponent`.
    digits: BigUint,
    exponent: i64,
}

fn power_of_ten(exponent: i64) -> BigUint {
    BigUint::from(10_u8).pow(u32::try_from(exponent).expect("too many digits to write out"))
}

impl Amount {
    pub(crate) fn new(digits: BigUint, exponent: i64) -> Self {
        Self { digits, exponent }
    }

    /// This to a power, right to at least 40 digits.
    pub(crate) fn near_power(&self, power: u32) -> Self {
        (0..u32::BITS).rev().fold(Self::from(1), |so_far, bit| {
            let square = so_far.times(&so_far);
            if power >> bit & 1 == 1 {
                square.times(self)
            } else {
                square
            }
            .shortened()
        })
    }

    /// Whether it is zero.
    pub fn is_zero(&self) -> bool {
        self.digits == BigUint::ZERO
    }

    /// The exact product.
    pub fn times(&self, other: &Self) -> Self {
        Self::new(&self.digits * &other.digits, self.exponent + other.exponent)
    }

    /// The quotient, cut off after 50 digits or more. Dividing by zero has none.
    pub fn per(&self, divisor: &Self) -> Option<Self> {
        let (top, bottom) = (self.shortened(), divisor.shortened());
        let shift = 2 * i64::from(PRECISION);
        let exponent = top.exponent - bottom.exponent - shift;
        (!bottom.is_zero())
            .then(|| Self::new(top.digits * power_of_ten(shift) / bottom.digits, exponent))
    }

    /// Its first `figures` digits, rounded half up, and the power of ten of the first of them.
    pub fn rounded(&self, figures: u8) -> (String, i64) {
        let figures = usize::from(figures.clamp(1, 38));
        let short = self.shortened();
        let digits = short.digits.to_string();
        let magnitude = short.magnitude().unwrap_or(0);
        let padded = format!("{digits:0<width$}", width = figures + 1);
        let head: u128 = padded[..figures].parse().expect("38 digits fit");
        let head = head + u128::from(padded.as_bytes()[figures] >= b'5');
        let mut head = format!("{head:0>figures$}");
        let carry = i64::from(head.len() > figures);
        head.truncate(figures);
        (head, magnitude + carry)
    }

    /// The nearest number with only this many `figures`.
    pub fn to_figures(&self, figures: u8) -> Self {
        let (digits, power) = self.rounded(figures);
        let exponent = power + 1 - digits.len() as i64;
        Self::new(digits.parse().expect("they are digits"), exponent)
    }

    /// The power of ten of its first digit: 2 for 345, and −1 for 0.5. Zero has none.
    pub fn magnitude(&self) -> Option<i64> {
        let short = self.shortened();
        (!self.is_zero()).then(|| short.digits.to_string().len() as i64 - 1 + short.exponent)
    }

    /// Whether it has no fraction.
    pub(crate) fn is_whole(&self) -> bool {
        self.exponent >= 0 || self.is_zero() || Self::new(self.floor(), 0) == *self
    }

    /// Its whole part, if that fits.
    pub(crate) fn to_u128(&self) -> Option<u128> {
        (self.magnitude() <= Some(38)).then(|| self.floor().try_into().ok())?
    }

    /// Its whole part, written out. The caller must check that it is not huge.
    pub(crate) fn floor(&self) -> BigUint {
        match self.exponent {
            _ if self.magnitude() < Some(0) => BigUint::ZERO,
            exponent @ 0.. => &self.digits * power_of_ten(exponent),
            exponent => &self.digits / power_of_ten(-exponent),
        }
    }

    /// This number cut to [`PRECISION`] digits, or a few more.
    fn shortened(&self) -> Self {
        // 0.30102 is just under the logarithm of 2.
        let length = (self.digits.bits() * 30_102 / 100_000) as i64;
        match length - i64::from(PRECISION) {
            ..=0 => self.clone(),
            cut => Self::new(&self.digits / power_of_ten(cut), self.exponent + cut),
        }
    }
}

impl From<u128> for Amount {
    fn from(number: u128) -> Self {
        Self::new(number.into(), 0)
    }
}

impl Ord for Amount {
    fn cmp(&self, other: &Self) -> Ordering {
        let least = self.exponent.min(other.exponent);
        let aligned = |amount: &Self| &amount.digits * power_of_ten(amount.exponent - least);
        match (self.magnitude(), other.magnitude()) {
            (Some(mine), Some(theirs)) if mine == theirs => aligned(self).cmp(&aligned(other)),
            (mine, theirs) => mine.cmp(&theirs),
        }
    }
}

impl PartialOrd for Amount {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Amount {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Amount {}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (digits, places) = (
            self.digits.to_string(),
            self.exponent.unsigned_abs() as usize,
        );
        if self.is_zero() {
            return f.write_str("0");
        } else if self.exponent >= 0 {
            return write!(f, "{digits}{}", "0".repeat(places));
        }
        let digits = "0".repeat((places + 1).saturating_sub(digits.len())) + &digits;
        let (whole, fraction) = digits.split_at(digits.len() - places);
        match fraction.trim_end_matches('0') {
            "" => f.write_str(whole),
            fraction => write!(f, "{whole}.{fraction}"),
        }
    }
}
