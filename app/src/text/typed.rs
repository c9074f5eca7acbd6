//! The one reader of the numbers that are typed on any page, in the current language.
//!
//! The `hanoi` crate reads `0,5`, `1.000.000` and `1 000` alike in any language. Only one shape
//! depends on who typed it: a single mark before three digits, as in `1.500`.

use hanoi::count::Amount;
use hanoi::notation::{NumberCause, half_width, whole_number};

use super::lists::quoted;
use super::message::t;
use super::puzzle_errors::number_fault;

/// What a field holds.
#[derive(Clone, Copy, PartialEq)]
pub enum Quantity {
    /// A whole number. Nobody writes one with `.000`, so that may be another country's thousand.
    Count,
    Measure,
}

/// It is kept in two parts, since a third is no exact decimal.
#[derive(Clone, Debug, PartialEq)]
pub struct Fraction {
    pub numerator: Amount,
    /// It is never zero.
    pub denominator: Amount,
}

/// A whole number. One that is too long to hold is given as the largest that there is.
pub fn read_count(typed: &str) -> Result<u128, String> {
    let plain = numeral(typed, Quantity::Count)?;
    whole_number(&plain).or_else(|error| match error.cause() {
        NumberCause::TooLong => Ok(u128::MAX),
        NumberCause::NotDigits if read_measure(typed).is_ok() => {
            Err(number_fault(typed, NumberCause::Fraction))
        }
        cause => Err(number_fault(typed, cause)),
    })
}

/// A decimal, or a fraction such as `1/2` or `1 1/2`.
pub fn read_measure(typed: &str) -> Result<Fraction, String> {
    let plain = numeral(typed, Quantity::Measure)?;
    let (numerator, denominator) = plain.split_once('/').unwrap_or((&plain, "1"));
    let read = |part: &str| (part.parse::<Amount>()).map_err(|it| number_fault(typed, it.cause()));
    match (read(numerator)?, read(denominator)?) {
        (_, zero) if zero.is_zero() => Err(number_fault(typed, NumberCause::NotDigits)),
        (numerator, denominator) => Ok(Fraction {
            numerator,
            denominator,
        }),
    }
}

/// `typed` in a form that means the same in every language, or why it could mean two things.
pub fn numeral(typed: &str, quantity: Quantity) -> Result<String, String> {
    let text: String = typed.chars().map(half_width).collect();
    let text = (FRACTION_SIGNS.iter()).fold(text, |text, (sign, plain)| text.replace(*sign, plain));
    if let Some(improper) = improper_fraction(&text) {
        return Ok(improper);
    }
    let parts = (text.splitn(2, '/')).map(|part| without_marks(part.trim(), typed, quantity));
    Ok(parts.collect::<Result<Vec<_>, _>>()?.join("/"))
}

const FRACTION_SIGNS: [(char, &str); 3] = [('½', " 1/2"), ('¼', " 1/4"), ('¾', " 3/4")];

/// `1 1/2` as `3/2`. Three digits after the space are thousands.
fn improper_fraction(text: &str) -> Option<String> {
    let (mixed, denominator) = text.split_once('/')?;
    let (whole, part) = (mixed.trim().split_once(' ')).filter(|(_, part)| part.trim().len() < 3)?;
    let read = |digits: &str| digits.trim().parse::<u32>().ok().map(u64::from);
    let denominator = read(denominator)?;
    Some(format!(
        "{}/{denominator}",
        read(whole)? * denominator + read(part)?
    ))
}

/// Rewrites `part` of what was `typed`, if it has the one shape that languages differ on.
fn without_marks(part: &str, typed: &str, quantity: Quantity) -> Result<String, String> {
    let text = without_unit(part);
    let is_part = |c: char| c.is_ascii_digit() || matches!(c, '.' | ',' | '+');
    let (number, rest) = text.split_at(text.find(|c| !is_part(c)).unwrap_or(text.len()));
    let Some((whole, last)) = number.trim_start_matches('+').split_once(['.', ',']) else {
        return Ok(text);
    };
    let has_shape = (1..=3).contains(&whole.len())
        && !whole.starts_with('0')
        && last.len() == 3
        && last.bytes().all(|byte| byte.is_ascii_digit());
    // In `1,500 000`, the space shows what the mark is.
    if !has_shape || rest.trim_start().starts_with(|c: char| c.is_ascii_digit()) {
        return Ok(text);
    }
    // With any other number of decimals, it cannot be taken for thousands.
    let decimals = match last.trim_end_matches('0') {
        digits if digits.len() == 3 => format!("{digits}0"),
        digits => digits.into(),
    };
    let (mark, typed) = (if number.contains('.') { "." } else { "," }, quoted(typed));
    let thousands = format!("{whole}{last}{rest}");
    let is_decimal = mark == t!(number_decimal_mark) && t!(number_marks_vary) == "no";
    match (is_decimal, decimals.is_empty()) {
        _ if mark == t!(number_group_mark) => Ok(thousands),
        (true, true) if quantity == Quantity::Count && rest.is_empty() => {
            Err(t!(number_two_counts, typed, thousands, whole))
        }
        (true, true) => Ok(format!("{whole}{rest}")),
        (true, false) => Ok(format!("{whole}.{decimals}{rest}")),
        // Where either mark may set off thousands, nobody writes a decimal that way.
        (false, true) => Ok(thousands),
        (false, false) => {
            let decimal = format!("{whole}{mark}{decimals}{rest}");
            Err(t!(number_two_readings, typed, thousands, decimal))
        }
    }
}

/// `1.5万` as `15000`.
fn without_unit(text: &str) -> String {
    let units = (t!(number_typed_units).split(' ')).filter_map(|unit| unit.split_once('='));
    let mut plain = units.filter_map(|(unit, power)| {
        let number = text.strip_suffix(unit)?.trim_end();
        let is_number = number.ends_with(|c: char| c.is_ascii_digit());
        let scaled = is_number.then(|| format!("{number}e{power}"))?;
        Some(whole_number(&scaled).map_or(scaled, |whole| whole.to_string()))
    });
    plain.next().unwrap_or_else(|| text.into())
}
