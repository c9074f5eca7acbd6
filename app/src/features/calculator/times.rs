//! Lengths of time, in units that suit them.

use hanoi::Amount;

use super::numbers::{nearest, roughly};
use crate::text::counted;

const MINUTE: u128 = 60;
const DAY: u128 = 86_400;
/// 365¼ days, to allow for leap years.
const YEAR: u128 = 31_557_600;

/// Each unit, in seconds.
pub const UNITS: [(&str, u128); 5] = [
    ("second", 1),
    ("minute", MINUTE),
    ("hour", 60 * MINUTE),
    ("day", DAY),
    ("year", YEAR),
];

/// Each unit, and how many make a second.
const FRACTIONS: [(&str, u128); 4] = [
    ("second", 1),
    ("millisecond", 1000),
    ("microsecond", 1_000_000),
    ("nanosecond", 1_000_000_000),
];

/// A shorter time is easy enough to picture as it is.
const YARDSTICKS: [(&str, u128); 4] = [
    ("a life of 80 years", 80 * YEAR),
    ("the age of the Great Pyramid", 4600 * YEAR),
    ("the time since the dinosaurs died out", 66_000_000 * YEAR),
    ("the age of the universe", 13_800_000_000 * YEAR),
];

/// "17 minutes and 3 seconds", "about 585 billion years". It says "about" if it has rounded.
pub fn duration(seconds: &Amount) -> String {
    if seconds.is_zero() {
        return "no time at all".into();
    } else if *seconds >= YEAR.into() {
        return in_one_unit(&divided(seconds, YEAR), "year");
    }
    let Some(index) = UNITS[1..]
        .iter()
        .rposition(|&(_, unit)| *seconds >= unit.into())
    else {
        let mut amounts = FRACTIONS
            .iter()
            .map(|&(name, parts)| (seconds.times(&parts.into()), name));
        let (amount, name) = (amounts.find(|(amount, _)| *amount >= 1.into()))
            .unwrap_or((seconds.clone(), "second"));
        return in_one_unit(&amount, name);
    };
    let [(small_name, small), (large_name, large)] = [UNITS[index], UNITS[index + 1]];
    let total = nearest(&divided(seconds, small)).unwrap_or(0) * small;
    let about = if *seconds == total.into() {
        ""
    } else {
        "about "
    };
    let first = counted(total / large, large_name);
    match total % large / small {
        0 => format!("{about}{first}"),
        rest => format!("{about}{first} and {}", counted(rest, small_name)),
    }
}

/// The time beside something familiar: "about 42 times the age of the universe".
pub fn compared(seconds: &Amount) -> Option<String> {
    let &(name, length) = (YARDSTICKS.iter()).rfind(|&&(_, length)| *seconds >= length.into())?;
    Some(match roughly(&divided(seconds, length), 2).as_str() {
        "1" => format!("about as long as {name}"),
        times if name.starts_with("the") => format!("about {times} times {name}"),
        times => format!("about {times} times as long as {name}"),
    })
}

fn divided(seconds: &Amount, unit: u128) -> Amount {
    seconds.per(&unit.into()).expect("no unit is zero")
}

fn in_one_unit(amount: &Amount, name: &str) -> String {
    let is_round = amount.rounded(38).0[3..].bytes().all(|digit| digit == b'0');
    let (about, number) = (if is_round { "" } else { "about " }, roughly(amount, 3));
    format!(
        "{about}{number} {name}{}",
        if number == "1" { "" } else { "s" }
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_take_sensible_units() {
        let times = [
            ("0", "no time at all"),
            ("7e-9", "7 nanoseconds"),
            ("0.001023", "about 1.02 milliseconds"),
            ("1", "1 second"),
            ("17.5", "17.5 seconds"),
            ("60", "1 minute"),
            ("1023", "17 minutes and 3 seconds"),
            ("119.7", "about 2 minutes"),
            ("32767", "about 9 hours and 6 minutes"),
            ("1048575", "about 12 days and 3 hours"),
            ("31557600", "1 year"),
            ("4294967295", "about 136 years"),
        ];
        for (seconds, words) in times {
            assert_eq!(duration(&seconds.parse().unwrap()), words);
        }
    }

    #[test]
    fn times_are_set_beside_something_familiar() {
        let beside = |seconds: u128| compared(&seconds.into());
        assert_eq!(
            [beside(0), beside(1023), beside(79 * YEAR)],
            [None, None, None]
        );
        assert_eq!(
            beside(81 * YEAR).unwrap(),
            "about as long as a life of 80 years"
        );
        assert_eq!(
            beside(9200 * YEAR).unwrap(),
            "about 2 times the age of the Great Pyramid"
        );
    }
}
