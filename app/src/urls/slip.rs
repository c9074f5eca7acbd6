//! The illegal move that ends a list, as a review's link carries it.

use std::fmt;

use hanoi::checker::Fault;
use hanoi::puzzle::{Disk, IllegalMove};
use hanoi::{Move, Position, Rules};
use serde::{Deserialize, Serialize};

/// Its two towers and then, if it names the wrong disk, that disk: `AC` or `AC3`. Disk 0 is one
/// that the puzzle lacks. The link holds facts and no words, so it cannot make the page say
/// anything else.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slip(String);

impl Slip {
    pub const PARAMETER: &str = "&illegal=";

    pub fn of(fault: &Fault) -> Self {
        let route = fault.action.map(|Move { from, to }| format!("{from}{to}"));
        let disk = match fault.why {
            IllegalMove::WrongDisk { disk, .. } => disk.to_string(),
            IllegalMove::NoSuchDisk => "0".into(),
            _ => String::new(),
        };
        Self(route.unwrap_or_default() + &disk)
    }

    /// A fragment's moves, and the slip after them.
    pub fn split(fragment: &str) -> (&str, Option<Self>) {
        match fragment.split_once(Self::PARAMETER) {
            Some((moves, slip)) => (moves, Some(Self(slip.into()))),
            None => (fragment, None),
        }
    }

    /// The rule that it breaks at `position`. None if the link is damaged.
    pub fn why(&self, rules: Rules, position: &Position) -> Option<IllegalMove> {
        let route = self.0.trim_end_matches(|c: char| c.is_ascii_digit());
        let disk = self.0[route.len()..].parse::<Disk>().ok();
        if disk == Some(0) {
            return Some(IllegalMove::NoSuchDisk);
        }
        let [action] = hanoi::notation::parse_pairs(route).ok()?[..] else {
            return None;
        };
        match (disk, position.top(action.from)) {
            (Some(disk), Some(top)) if disk != top => Some(IllegalMove::WrongDisk {
                disk,
                top,
                tower: action.from,
            }),
            _ => rules.check(position, action).err(),
        }
    }
}

impl fmt::Display for Slip {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", Self::PARAMETER, self.0)
    }
}

#[cfg(test)]
mod tests {
    use hanoi::checker::check_puzzle;
    use hanoi::{Puzzle, SolverCache};

    use super::*;

    #[test]
    fn each_kind_of_fault_survives_its_link() {
        let puzzle = Puzzle::standard(3).unwrap();
        for text in [
            "AC AC",
            "AC BC",
            "AC CC",
            "R1 to C, R3 to B",
            "R1 to C, R9 to B",
        ] {
            let verdict = check_puzzle(&puzzle, text, &SolverCache::default()).unwrap();
            let fault = verdict.fault.unwrap();
            let fragment = format!("C{}", Slip::of(&fault));
            let (moves, slip) = Slip::split(&fragment);
            assert_eq!(
                (moves, slip.unwrap().why(puzzle.rules(), &verdict.position)),
                ("C", Some(fault.why))
            );
        }
    }
}
