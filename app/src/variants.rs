//! The variants of the puzzle that the game offers, and what its board can hold.

use hanoi::words::counted;
use hanoi::{Disk, Position, Puzzle, Rules};

/// More would leave the disks too narrow on a phone.
pub const MAX_TOWERS: u8 = 5;
/// The most disks in the classic game.
pub const MAX_DISKS: Disk = Rules::CLASSIC.most_played_disks();

pub struct Variant {
    pub rules: Rules,
    pub name: &'static str,
    pub about: &'static str,
}

pub fn all() -> [Variant; 5] {
    let towers = |count| Rules::with_towers(count).expect("classic rules take more towers");
    let variant = |rules: Rules, name, about| Variant {
        rules,
        name,
        about: rules.extra_rule().unwrap_or(about),
    };
    [
        variant(
            Rules::CLASSIC,
            "Classic",
            "Three towers, and the three rules.",
        ),
        variant(
            towers(4),
            "Four towers",
            "One more spare. Can you make the most of it?",
        ),
        variant(
            towers(5),
            "Five towers",
            "Lots of room, and lots of choices.",
        ),
        variant(Rules::ADJACENT, "Adjacent", ""),
        variant(Rules::CYCLIC, "Cyclic", ""),
    ]
}

/// What sets `rules` apart, to follow other words: ", 4 towers". Nothing for the classic game.
pub fn suffix(rules: Rules) -> String {
    let (usual, mut suffix) = (Rules::CLASSIC, String::new());
    if rules.tower_count() != usual.tower_count() {
        suffix += &format!(", {} towers", rules.tower_count());
    }
    if rules.name() != usual.name() {
        suffix += &format!(", {} rules", rules.name());
    }
    suffix
}

/// "3 disks", or "3 disks, CAA to B".
pub fn puzzle_name(puzzle: &Puzzle) -> String {
    let disks = counted(puzzle.disks(), "disk") + &suffix(puzzle.rules());
    let end = |end: &Position| {
        end.single_tower()
            .map_or(end.to_string(), |t| t.to_string())
    };
    match puzzle.is_usual() {
        true => disks,
        false => format!("{disks}, {} to {}", end(puzzle.start()), end(puzzle.goal())),
    }
}

/// Why `puzzle` cannot be played on a board, with the parameter at fault.
pub fn unplayable(puzzle: &Puzzle) -> Option<(&'static str, String)> {
    let rules = puzzle.rules();
    if rules.tower_count() > MAX_TOWERS {
        Some((
            "towers",
            format!("The board holds 3 to {MAX_TOWERS} towers. The solver takes more."),
        ))
    } else if !(1..=rules.most_played_disks()).contains(&puzzle.disks()) {
        Some(("disks", disk_limit(rules)))
    } else if puzzle.start() == puzzle.goal() {
        let why = "The start and the goal are the same, so there is nothing to move.";
        Some(("to", why.into()))
    } else {
        None
    }
}

/// The sentence that says how many disks the board holds.
pub fn disk_limit(rules: Rules) -> String {
    let with = suffix(rules).replacen(',', " with", 1);
    format!(
        "The board holds 1 to {} disks{with}.",
        rules.most_played_disks()
    )
}
