//! Numbers and lists as a reader expects to see them.

use std::fmt::Display;

use hanoi::{Purpose, Step};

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

/// "0:41", "12:05", "1:00:00".
pub fn clock(millis: u64) -> String {
    let seconds = millis / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// A move of a solution, and why it is made.
pub fn explained(step: Step) -> String {
    let why = match step.purpose {
        Purpose::MakesWay { disk, to } => format!("to make way for disk {disk} to reach {to}"),
        Purpose::Arrives => "and there it stays".into(),
        Purpose::Waits => "to wait while the smaller disks cross over".into(),
    };
    let (disk, from, to) = (step.disk, step.action.from, step.action.to);
    format!("Disk {disk} goes from {from} to {to}, {why}.")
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
    fn the_clock_rounds_down_and_grows_hours() {
        assert_eq!(clock(999), "0:00");
        assert_eq!(clock(3_599_999), "59:59");
        assert_eq!(clock(3_605_000), "1:00:05");
    }
}
