//! Numbers of any size, at a glance.

use hanoi::count::Amount;

use super::names::{self, Sizes};
use crate::text::{grouped, t};

/// Longer numbers than this are given as a power of ten.
const GLANCE_DIGITS: i64 = 12;
/// In a language with no names for sizes, a round number has no more digits than this.
const UNNAMED_DIGITS: usize = 6;

/// A rounded number. The words around it may depend on its form.
#[derive(Debug, PartialEq)]
pub(super) enum Rough {
    /// A plain decimal, not yet as the language writes it.
    Digits(String),
    /// "585 billion".
    Named(String),
    /// "1.5 × 10⁷⁰".
    Power(String),
}

/// Whether a whole number is short enough to give in full.
pub(super) fn is_brief(number: &Amount) -> bool {
    number.magnitude() < Some(GLANCE_DIGITS)
}

/// A whole number in full if it is short, else to this many figures: "about 1.27 × 10³⁰".
pub fn brief(number: &Amount, figures: u8) -> String {
    match is_brief(number) {
        true => grouped(number),
        false => t!(calculator_about, number = scientific(number, figures)),
    }
}

/// To this many figures, with a name for its size while there is one.
pub(super) fn roughly(number: &Amount, figures: u8) -> Rough {
    let ((digits, power), sizes) = (number.rounded(figures), Sizes::round());
    let in_words = |power: usize| {
        if power < sizes.smallest().unwrap_or(UNNAMED_DIGITS) {
            return Some(Rough::Digits(with_point(&digits, power + 1)));
        }
        let size = sizes.at(power)?;
        names::round(&with_point(&digits, power - size + 1), size).map(Rough::Named)
    };
    (power.try_into().ok().and_then(in_words))
        .unwrap_or_else(|| Rough::Power(scientific(number, figures)))
}

/// How much of `whole` is `part`, rounded, for drawing a bar.
pub fn thousandths(part: &Amount, whole: &Amount) -> u128 {
    let share = part.times(&1000.into()).per(whole);
    share.as_ref().and_then(nearest).unwrap_or(0)
}

/// The nearest whole number, if it has fewer than 30 digits.
pub(super) fn nearest(number: &Amount) -> Option<u128> {
    match number.magnitude() {
        None | Some(..-1) => Some(0),
        Some(-1) => Some(u128::from(number.times(&2.into()) >= 1.into())),
        Some(magnitude @ ..30) => {
            let (digits, power) = number.rounded(magnitude as u8 + 1);
            with_point(&digits, power as usize + 1).parse().ok()
        }
        _ => None,
    }
}

/// To this many figures, times a power of ten.
pub(super) fn scientific(number: &Amount, figures: u8) -> String {
    let (digits, power) = number.rounded(figures);
    let raised = |character: char| match character.to_digit(10) {
        Some(digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit as usize),
        None => Some('⁻'),
    };
    let power: String = power.to_string().chars().filter_map(raised).collect();
    format!("{} ×\u{a0}10{power}", grouped(with_point(&digits, 1)))
}

/// `digits` with this many before the point, and no zeros at the end of a fraction.
fn with_point(digits: &str, places: usize) -> String {
    let padded = format!("{digits:0<places$}");
    let (whole, fraction) = padded.split_at(places);
    match fraction.trim_end_matches('0') {
        "" => whole.into(),
        fraction => format!("{whole}.{fraction}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn number(text: &str) -> Amount {
        text.parse().unwrap()
    }

    #[test]
    fn rounding_carries_into_the_next_size() {
        let rough = |text| roughly(&number(text), 3);
        assert_eq!(rough("999.6"), Rough::Digits("1000".into()));
        assert_eq!(rough("999600"), Rough::Named("1 million".into()));
        assert_eq!(rough("12345678"), Rough::Named("12.3 million".into()));
        assert_eq!(rough("1.5e70"), Rough::Power("1.5 ×\u{a0}10⁷⁰".into()));
        assert_eq!(rough("0.00025"), Rough::Power("2.5 ×\u{a0}10⁻⁴".into()));
        let nearest = ["0.04", "0.49", "0.5", "9.5", "99.4"].map(|text| nearest(&number(text)));
        assert_eq!(nearest, [0, 0, 1, 10, 99].map(Some));
    }
}
