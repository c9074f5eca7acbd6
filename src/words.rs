//! Numbers and lists as a reader expects to see them. Shared with the site and the terminal
//! program, and not part of this crate's stable API.

use std::fmt::Display;

/// The most characters of someone's text that a message repeats.
const MAX_QUOTE_CHARS: usize = 60;

/// Said of a solution that is not [proved](crate::Solution::is_proved).
pub const BEST_KNOWN: &str = "This is the best known. It has not been proved shortest.";

/// A whole number with commas between the thousands.
pub fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// "1 move", "1,023 moves".
pub fn counted(number: impl Display, noun: &str) -> String {
    let number = grouped(number);
    let plural = if number == "1" { "" } else { "s" };
    format!("{number} {noun}{plural}")
}

/// "A", "A and B", "A, B and C".
pub fn listed(items: impl IntoIterator<Item = impl Display>, last_word: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} {last_word} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// "disk 1", "disks 1 and 2", "disks 1 to 5".
pub fn smallest(disks: u8) -> String {
    match disks {
        1 => "disk 1".into(),
        2 => "disks 1 and 2".into(),
        _ => format!("disks 1 to {disks}"),
    }
}

/// Someone's text in quotation marks, cut short, with nothing that a terminal would obey.
pub fn quoted(text: &str) -> String {
    format!("“{}”", shortened(text))
}

/// The same, with no quotation marks.
pub fn shortened(text: &str) -> String {
    let mut characters = (text.trim().chars()).map(|c| if c.is_control() { ' ' } else { c });
    let mut shown: String = characters.by_ref().take(MAX_QUOTE_CHARS).collect();
    shown.extend(characters.next().map(|_| '…'));
    shown
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_naturally() {
        assert_eq!(grouped(999), "999");
        assert_eq!(grouped(u64::MAX), "18,446,744,073,709,551,615");
        assert_eq!(counted(0, "move"), "0 moves");
        assert_eq!(counted(1, "move"), "1 move");
        assert_eq!(counted(1001, "disk"), "1,001 disks");
    }

    #[test]
    fn lists_read_naturally() {
        assert_eq!(listed([1], "and"), "1");
        assert_eq!(listed([1, 2], "or"), "1 or 2");
        assert_eq!(listed([1, 2, 3], "and"), "1, 2 and 3");
    }

    #[test]
    fn quotes_are_short_and_inert() {
        assert_eq!(quoted(" a\u{1b}b "), "“a b”");
        assert_eq!(quoted(&"é".repeat(61)), format!("“{}…”", "é".repeat(60)));
    }
}
