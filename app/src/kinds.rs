//! The kinds of puzzle that the game offers.

use hanoi::Rules;

pub struct Kind {
    pub rules: Rules,
    pub name: &'static str,
    pub about: &'static str,
}

pub fn all() -> [Kind; 5] {
    let towers = |count| Rules::named(count, "classic").expect("classic rules take more towers");
    let kind = |rules: Rules, name, about| Kind {
        rules,
        name,
        about: rules.extra_rule().unwrap_or(about),
    };
    [
        kind(
            Rules::CLASSIC,
            "Classic",
            "Three towers, and the three rules.",
        ),
        kind(
            towers(4),
            "Four towers",
            "One more spare. Can you make the most of it?",
        ),
        kind(
            towers(5),
            "Five towers",
            "Lots of room, and lots of choices.",
        ),
        kind(Rules::ADJACENT, "Adjacent", ""),
        kind(Rules::CYCLIC, "Cyclic", ""),
    ]
}

/// What sets `rules` apart, to follow other words: ", 4 towers". Nothing for the classic game.
pub fn suffix(rules: Rules) -> String {
    match rules.tower_count() {
        _ if rules == Rules::CLASSIC => String::new(),
        3 => format!(", {} rules", rules.name()),
        towers => format!(", {towers} towers"),
    }
}
