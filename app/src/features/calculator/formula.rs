//! A count's formula, in the notation that `mathml` reads.

use hanoi::Rules;
use hanoi::count::{Count, Formula};

use crate::text::{grouped, t};

/// A recurrence is worked out with its numbers while they have no more digits than this.
const MAX_TERM_DIGITS: i64 = 6;

pub struct Explanation {
    /// The formula for any number of disks.
    pub rule: String,
    pub note: String,
    /// The section of the strategies page that tells why it holds.
    pub section: &'static str,
}

/// What stands before the equals sign: `2^10 − 1`.
pub fn worked(rules: Rules, count: Count) -> String {
    let is_short = |terms: [Count; 2]| {
        terms
            .iter()
            .all(|term| term.moves().magnitude() < Some(MAX_TERM_DIGITS))
    };
    let numbers = |terms: [Count; 2]| terms.map(|term| grouped(term.moves()));
    let disks = grouped(count.disks());
    match count.formula() {
        Some(Formula::PowerLessOne(base)) => format!("{base}^{disks} − 1"),
        Some(Formula::Cyclic(terms)) if is_short(terms) => {
            let [one_fewer, two_fewer] = numbers(terms);
            format!("2 × {one_fewer} + 2 × {two_fewer} + 3")
        }
        Some(Formula::FrameStewart(terms)) if is_short(terms) => {
            let [parked, rest] = numbers(terms);
            format!("2 × {parked} + {rest}")
        }
        Some(Formula::FrameStewart(_)) => format!("M_{} ({disks})", rules.tower_count()),
        _ => format!("M({disks})"),
    }
}

pub fn explain(rules: Rules, count: Count) -> Explanation {
    let towers = rules.tower_count();
    let (rule, note) = match count.formula() {
        Some(Formula::PowerLessOne(base)) => (
            format!("M(n) = {base}^n − 1"),
            t!(calculator_power_note).into(),
        ),
        Some(Formula::FrameStewart([parked, _])) => (
            format!("M_{towers} (n) = 2 M_{towers} (k) + M_{} (n−k)", towers - 1),
            t!(calculator_parking_note, disks = parked.disks()),
        ),
        _ => (
            "M(n) = 2 M(n−1) + 2 M(n−2) + 3".into(),
            t!(calculator_cyclic_note).into(),
        ),
    };
    let section = if rules == Rules::CLASSIC {
        "proof"
    } else {
        "variants"
    };
    Explanation {
        rule,
        note,
        section,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_variant_has_its_own_working() {
        let four = Rules::with_towers(4).unwrap();
        for (rules, disks, text) in [
            (Rules::CLASSIC, 10, "2^10 − 1"),
            (Rules::ADJACENT, 1000, "3^1,000 − 1"),
            (Rules::CYCLIC, 3, "2 × 7 + 2 × 2 + 3"),
            (Rules::CYCLIC, 64, "M(64)"),
            (four, 10, "2 × 17 + 15"),
            (four, 1000, "M_4 (1,000)"),
        ] {
            assert_eq!(worked(rules, Count::new(rules, disks)), text);
        }
    }
}
