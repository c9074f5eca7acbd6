//! Numbers of any size, for reading aloud or at a glance.

use hanoi::Amount;

use crate::text::grouped;

const SMALL: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen \
    fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";
/// The short scale, as far as dictionaries follow it without a gap.
const SCALES: &str = "thousand million billion trillion quadrillion quintillion sextillion \
    septillion octillion nonillion decillion undecillion duodecillion tredecillion \
    quattuordecillion quindecillion sexdecillion septendecillion octodecillion novemdecillion \
    vigintillion";

/// Longer numbers than this are given as a power of ten.
const GLANCE_DIGITS: i64 = 12;

fn word(list: &'static str, index: usize) -> Option<&'static str> {
    list.split(' ').nth(index)
}

/// A whole number in words, if it is small enough to have them.
pub fn name(number: &Amount) -> Option<String> {
    let Some(magnitude) = number.magnitude() else {
        return Some("zero".into());
    };
    word(SCALES, (magnitude as usize / 3).saturating_sub(1))?;
    let (digits, mut text) = (grouped(number), String::new());
    let groups: Vec<usize> = digits
        .split(',')
        .filter_map(|group| group.parse().ok())
        .collect();
    for (scale, &group) in (0..groups.len())
        .rev()
        .zip(&groups)
        .filter(|(_, group)| **group > 0)
    {
        if !text.is_empty() {
            text += if scale == 0 && group < 100 {
                " and "
            } else {
                ", "
            };
        }
        text += &under_a_thousand(group)?;
        if scale > 0 {
            text = text + " " + word(SCALES, scale - 1)?;
        }
    }
    Some(text)
}

fn under_a_thousand(number: usize) -> Option<String> {
    let (hundreds, tens, units) = (number / 100, number / 10 % 10, number % 10);
    Some(match (hundreds, tens, units) {
        (0, 0 | 1, _) => word(SMALL, number)?.into(),
        (0, _, 0) => word(TENS, tens - 2)?.into(),
        (0, ..) => format!("{}-{}", word(TENS, tens - 2)?, word(SMALL, units)?),
        (_, 0, 0) => format!("{} hundred", word(SMALL, hundreds)?),
        _ => format!(
            "{} hundred and {}",
            word(SMALL, hundreds)?,
            under_a_thousand(number % 100)?
        ),
    })
}

/// A whole number in full if it is short, else to this many figures: "about 1.27 × 10³⁰".
pub fn brief(number: &Amount, figures: u8) -> String {
    match number.magnitude() < Some(GLANCE_DIGITS) {
        true => grouped(number),
        false => format!("about {}", scientific(number.rounded(figures))),
    }
}

/// To this many figures, with a name for its size while there is one: "585 billion".
pub(super) fn roughly(number: &Amount, figures: u8) -> String {
    let (digits, power) = number.rounded(figures);
    match (power, word(SCALES, (power.max(3) as usize / 3) - 1)) {
        (..0, _) | (_, None) => scientific((digits, power)),
        (0..3, _) => with_point(&digits, power as usize + 1),
        (3..6, _) => grouped(with_point(&digits, power as usize + 1)),
        (_, Some(scale)) => format!("{} {scale}", with_point(&digits, power as usize % 3 + 1)),
    }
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

fn scientific((digits, power): (String, i64)) -> String {
    let raised = |character: char| match character.to_digit(10) {
        Some(digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit as usize),
        None => Some('⁻'),
    };
    let power: String = power.to_string().chars().filter_map(raised).collect();
    format!("{} ×\u{a0}10{power}", with_point(&digits, 1))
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
    fn numbers_have_their_names() {
        let names = [
            ("0", "zero"),
            ("15", "fifteen"),
            ("1023", "one thousand and twenty-three"),
            ("2000100", "two million, one hundred"),
            ("90e63", "ninety vigintillion"),
            (
                "18446744073709551615",
                "eighteen quintillion, four hundred and forty-six quadrillion, seven hundred and \
                 forty-four trillion, seventy-three billion, seven hundred and nine million, five \
                 hundred and fifty-one thousand, six hundred and fifteen",
            ),
        ];
        for (digits, words) in names {
            assert_eq!(name(&number(digits)).unwrap(), words);
        }
        assert_eq!(name(&number("1e66")), None);
    }

    #[test]
    fn rounding_carries_into_the_next_size() {
        let rough = |text| roughly(&number(text), 3).replace('\u{a0}', " ");
        assert_eq!(rough("999.6"), "1,000");
        assert_eq!(rough("999600"), "1 million");
        assert_eq!(rough("12345678"), "12.3 million");
        assert_eq!(rough("1.5e70"), "1.5 × 10⁷⁰");
        assert_eq!(rough("0.00025"), "2.5 × 10⁻⁴");
        let nearest = ["0.04", "0.49", "0.5", "9.5", "99.4"].map(|text| nearest(&number(text)));
        assert_eq!(nearest, [0, 0, 1, 10, 99].map(Some));
    }
}
