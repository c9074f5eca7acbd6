//! Times, moves and positions as a reader expects to see them.

pub use hanoi::words::{counted, grouped, listed, smallest};
use hanoi::{Position, Purpose, Rules, Step, TowerNames};

/// "0:41", "12:05", "1:00:00".
pub fn clock(millis: u64) -> String {
    let seconds = millis / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// A move of a solution, and then its [reason](Step::reason). A move that only makes way for a
/// larger disk is one of many with the same reason, so that is cut to a clause.
pub fn explained(step: Step) -> String {
    let (disk, from, to) = (step.disk, step.action.from, step.action.to);
    match step.purpose {
        Purpose::MakesWay {
            disk: larger,
            to: goal,
            ..
        } => {
            format!(
                "Disk {disk} goes from {from} to {to}, to make way for disk {larger} to reach \
                 {goal}."
            )
        }
        _ => format!("Disk {disk} goes from {from} to {to}. {}", step.reason()),
    }
}

/// Each tower's disks from the bottom up: "A: 3 2 | C: 1".
pub fn stacks(rules: Rules, position: &Position) -> String {
    each_stack(rules, position, &TowerNames::default()).join(" | ")
}

pub fn each_stack(rules: Rules, position: &Position, names: &TowerNames) -> Vec<String> {
    let stack = |tower| {
        let disks: String = position.stack(tower).map(|d| format!(" {d}")).collect();
        (!disks.is_empty()).then(|| format!("{}:{disks}", names.of(tower)))
    };
    rules.towers().filter_map(stack).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::position;

    #[test]
    fn stacks_read_back_as_the_position_they_describe() {
        assert_eq!(stacks(Rules::CLASSIC, &position("CAA")), "A: 3 2 | C: 1");
        for letters in ["A", "AB", "CBA", "CCCC", "ABCABCABCABC"] {
            let from = &stacks(Rules::CLASSIC, &position(letters));
            let typed = hanoi::Parameters {
                from,
                ..Default::default()
            };
            assert_eq!(typed.read().unwrap().puzzle.start(), &position(letters));
        }
    }

    #[test]
    fn the_clock_rounds_down_and_grows_hours() {
        assert_eq!(clock(999), "0:00");
        assert_eq!(clock(3_599_999), "59:59");
        assert_eq!(clock(3_605_000), "1:00:05");
    }
}
