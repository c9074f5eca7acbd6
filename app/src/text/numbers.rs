//! Numbers, times and dates as the current language writes them.

use std::fmt::Display;

use super::message::t;

/// A number that displays as plain digits, with the language's marks: "1,023.5", "1.023,5".
pub fn grouped(number: impl Display) -> String {
    with_marks(&number.to_string())
}

fn with_marks(plain: &str) -> String {
    let mut left = plain.bytes().take_while(u8::is_ascii_digit).count();
    let has_groups = left > 4 || t!(number_groups_four_digits) == "yes";
    let mut text = String::new();
    for character in plain.chars() {
        match character {
            '.' => text += t!(number_decimal_mark),
            _ => text.push(character),
        }
        left = left.saturating_sub(1);
        if has_groups && left > 0 && left.is_multiple_of(3) {
            text += t!(number_group_mark);
        }
    }
    text
}

/// "0:41", "12:05", "1:00:00".
pub fn clock(millis: u64) -> String {
    let seconds = millis / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// "25 Dec 2026". January is month 1.
pub fn date(year: impl Display, month: impl Into<u32>, day: impl Into<u32>) -> String {
    let (month, day): (u32, u32) = (month.into(), day.into());
    t!(date_short, year = year.to_string(), month, day)
}
