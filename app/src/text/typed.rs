//! Numbers as they are typed in the current language.
//!
//! The `hanoi` crate reads `0,5`, `1.000.000` and `1 000` alike in any language. Only one shape
//! depends on who typed it: a single mark before three digits, as in `1.500`.

use super::lists::quoted;
use super::message::t;

/// `typed` in a form that means the same in every language, or why it could mean two things.
pub fn numeral(typed: &str) -> Result<String, String> {
    let text = without_unit(typed.trim().chars().map(half_width).collect());
    let is_part = |c: char| c.is_ascii_digit() || matches!(c, '.' | ',' | '+');
    let (number, rest) = text.split_at(text.find(|c| !is_part(c)).unwrap_or(text.len()));
    let Some((whole, last)) = number.trim_start_matches('+').split_once(['.', ',']) else {
        return Ok(text);
    };
    let has_shape = (1..=3).contains(&whole.len())
        && !whole.starts_with('0')
        && last.len() == 3
        && last.bytes().all(|byte| byte.is_ascii_digit());
    let mark = if number.contains('.') { "." } else { "," };
    if !has_shape {
        return Ok(text);
    }
    // With any other number of decimals, it cannot be taken for thousands.
    let decimals = match last.trim_end_matches('0') {
        digits if digits.len() == 3 => format!("{digits}0"),
        digits => digits.into(),
    };
    let thousands = format!("{whole}{last}{rest}");
    let is_decimal = mark == t!(number_decimal_mark) && t!(number_marks_vary) == "no";
    match (is_decimal, decimals.is_empty()) {
        _ if mark == t!(number_group_mark) => Ok(thousands),
        // As a whole number, the crate asks whether a thousand was meant.
        (true, true) => Ok(format!("{whole}.000{rest}")),
        (true, false) => Ok(format!("{whole}.{decimals}{rest}")),
        // Where either mark may set off thousands, nobody writes a decimal that way.
        (false, true) => Ok(thousands),
        (false, false) => Err(t!(
            number_two_readings,
            typed = quoted(typed),
            thousands,
            decimal = format!("{whole}{mark}{decimals}{rest}"),
        )),
    }
}

/// A Chinese keyboard types wide digits and marks.
fn half_width(character: char) -> char {
    match character {
        '。' => '.',
        '！'..='～' => char::from_u32(u32::from(character) - 0xfee0).unwrap_or(character),
        _ => character,
    }
}

/// `1万` as `1e4`.
fn without_unit(text: String) -> String {
    let units = (t!(number_typed_units).split(' ')).filter_map(|unit| unit.split_once('='));
    let mut plain = units.filter_map(|(unit, power)| {
        let number = text.strip_suffix(unit)?.trim_end();
        let is_number = number.ends_with(|c: char| c.is_ascii_digit());
        is_number.then(|| format!("{number}e{power}"))
    });
    plain.next().unwrap_or_else(|| text.clone())
}
