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
    match t!(number_group_mark) {
        _ if !has_shape => Ok(text),
        group_mark if group_mark == mark => Ok(format!("{whole}{last}{rest}")),
        // As a whole number, the crate asks whether a thousand was meant.
        "." | "," if last == "000" => Ok(format!("{whole}.000{rest}")),
        "." | "," => Ok(format!("{whole}.{last}0{rest}")),
        // Where either mark may set off thousands, nobody writes a decimal that way.
        _ if last == "000" => Ok(format!("{whole}000{rest}")),
        _ => Err(t!(
            number_two_readings,
            typed = quoted(typed),
            thousands = format!("{whole}{last}{rest}"),
            decimal = match last.ends_with('0') {
                true => format!("{whole}{mark}{}{rest}", last.trim_end_matches('0')),
                false => format!("{whole}{mark}{last}0{rest}"),
            },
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
