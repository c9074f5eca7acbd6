//! Numbers as people type them: `1,000`, `1 000`, `1e3`, `10^3`, `2¹⁰`, `0,5`.

use std::str::FromStr;

use num_bigint::BigUint;

use super::width::narrowed;
use crate::count::Amount;
use crate::words::quoted;

const MAX_DIGITS: usize = 100;
const MAX_EXPONENT: u64 = 1000;

/// Why text is not the number that was wanted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} {cause}", quoted(.text))]
pub struct NumberError {
    text: String,
    cause: NumberCause,
}

/// What a [`NumberError`] says of its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NumberCause {
    /// It is no number at all.
    #[error("is not a number. Write it in digits, like 12.")]
    NotDigits,
    /// It is less than zero.
    #[error("is less than zero. Use a number like 12.")]
    Negative,
    /// It has a fraction, and a whole number was wanted.
    #[error("is not a whole number. Use a number like 12.")]
    Fraction,
    /// Its dot may be a point, or may set off thousands: `1.000`.
    #[error("can be read in two ways. Write it without the dot.")]
    Ambiguous,
    /// It has too many digits, or too large an exponent.
    #[error("has too many digits.")]
    TooLong,
}

impl NumberError {
    /// The text at fault, whole and as it was given.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What is wrong with it.
    ///
    /// ```
    /// # use hanoi::notation::{NumberCause, whole_number};
    /// assert_eq!(whole_number("-1").unwrap_err().cause(), NumberCause::Negative);
    /// ```
    pub fn cause(&self) -> NumberCause {
        self.cause
    }

    /// Whether it is a good number, but a very long one.
    pub fn is_too_long(&self) -> bool {
        self.cause == NumberCause::TooLong
    }

    fn new(text: &str, cause: NumberCause) -> Self {
        let text = text.into();
        Self { text, cause }
    }
}

/// Reads a whole number that is zero or more.
///
/// ```
/// # use hanoi::notation::whole_number;
/// assert_eq!(whole_number("1 000"), Ok(1000));
/// assert_eq!(whole_number("1e3"), Ok(1000));
/// assert_eq!(whole_number("2^10"), Ok(1024));
/// assert!(whole_number("2.5").is_err());
/// ```
pub fn whole_number(text: &str) -> Result<u128, NumberError> {
    let amount: Amount = text.parse()?;
    // Much of the world writes a thousand as 1.000.
    let may_be_thousands = narrowed(text.trim())
        .split_once('.')
        .is_some_and(|(head, tail)| {
            tail.len() == 3 && without_groups(&format!("{head} {tail}")).is_some()
        });
    let cause = match amount.to_u128() {
        _ if may_be_thousands => NumberCause::Ambiguous,
        _ if !amount.is_whole() => NumberCause::Fraction,
        Some(number) => return Ok(number),
        None => NumberCause::TooLong,
    };
    Err(NumberError::new(text, cause))
}

impl FromStr for Amount {
    type Err = NumberError;

    fn from_str(text: &str) -> Result<Self, NumberError> {
        let trimmed = &*narrowed(text.trim());
        let negated = trimmed.strip_prefix(['-', '−', '–']);
        let unsigned = negated.or(trimmed.strip_prefix('+')).unwrap_or(trimmed);
        match read(unsigned.trim_start()) {
            Ok(amount) if negated.is_some() && !amount.is_zero() => Err(NumberCause::Negative),
            other => other,
        }
        .map_err(|cause| NumberError::new(text, cause))
    }
}

/// A decimal, a power, or the one times the other: `5 × 10^3`.
fn read(text: &str) -> Result<Amount, NumberCause> {
    let Some((rest, exponent)) = split_at_power(text) else {
        return read_decimal(text);
    };
    let (factor, base) = rest.split_once(['×', 'x', '*', '·']).unwrap_or(("1", rest));
    let exponent: i64 = exponent
        .trim()
        .parse()
        .map_err(|_| NumberCause::NotDigits)?;
    let base: u32 = base.trim().parse().map_err(|_| NumberCause::NotDigits)?;
    let power = match (base, u32::try_from(exponent)) {
        _ if exponent.unsigned_abs() > MAX_EXPONENT => return Err(NumberCause::TooLong),
        (10, _) => Amount::new(1_u8.into(), exponent),
        (_, Ok(exponent)) => Amount::new(BigUint::from(base).pow(exponent), 0),
        (_, Err(_)) => return Err(NumberCause::NotDigits),
    };
    match power.magnitude() > Some(MAX_EXPONENT as i64) {
        true => Err(NumberCause::TooLong),
        false => Ok(read_decimal(factor.trim())?.times(&power)),
    }
}

/// What comes before the exponent of `2^63`, `2**63` or `2⁶³`, and the exponent in plain digits.
fn split_at_power(text: &str) -> Option<(&str, String)> {
    const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻";
    if let Some((rest, exponent)) = text.split_once('^').or(text.split_once("**")) {
        return Some((rest, exponent.replace('−', "-")));
    }
    let (rest, raised) = text.split_at(text.find(|c| RAISED.contains(c))?);
    let lower = |c| {
        Some(
            RAISED
                .chars()
                .zip("0123456789-".chars())
                .find(|pair| pair.0 == c)?
                .1,
        )
    };
    Some((rest, raised.chars().map(lower).collect::<Option<_>>()?))
}

fn read_decimal(text: &str) -> Result<Amount, NumberCause> {
    let (decimal, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let exponent: i64 = exponent.parse().map_err(|_| NumberCause::NotDigits)?;
    let (whole, fraction) = split_at_point(decimal);
    let digits = without_groups(whole).ok_or(NumberCause::NotDigits)? + fraction;
    if digits.is_empty() || !is_digits(fraction) {
        return Err(NumberCause::NotDigits);
    } else if digits.len() > MAX_DIGITS || exponent.unsigned_abs() > MAX_EXPONENT {
        return Err(NumberCause::TooLong);
    }
    let digits = digits.parse().map_err(|_| NumberCause::NotDigits)?;
    Ok(Amount::new(digits, exponent - fraction.len() as i64))
}

/// The last dot or comma is the point, unless it is one of several alike or is a comma that sets
/// off thousands.
fn split_at_point(text: &str) -> (&str, &str) {
    let Some(index) = text.rfind(['.', ',']) else {
        return (text, "");
    };
    let (head, mark, tail) = (&text[..index], &text[index..=index], &text[index + 1..]);
    let is_thousands = mark == "," && !head.contains('.') && without_groups(text).is_some();
    match is_thousands || head.contains(mark) {
        true => (text, ""),
        false => (head, tail),
    }
}

/// `1,234,567`, and India's `12,34,567`, as digits alone.
fn without_groups(text: &str) -> Option<String> {
    let is_mark = |c: char| c.is_whitespace() || matches!(c, ',' | '.' | '_' | '\'' | '’');
    let groups: Vec<&str> = text.split(is_mark).collect();
    let is_regular = match groups[..] {
        [first, ref middle @ .., last] => {
            (1..=3).contains(&first.len())
                && !first.starts_with('0')
                && middle.iter().all(|group| (2..=3).contains(&group.len()))
                && last.len() == 3
        }
        _ => true,
    };
    Some(groups.concat()).filter(|digits| is_regular && is_digits(digits))
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}
