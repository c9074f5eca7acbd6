//! Positions, written as their stacks.

use hanoi::notation::TowerNames;
use hanoi::{Position, Rules};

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
}
