//! Numbers as the current language writes them.

use std::fmt::Display;

use super::t;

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
