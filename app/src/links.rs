//! Addresses that name a puzzle.

use hanoi::{Position, Puzzle, Tower};

/// The shortest query that names `puzzle`, with its question mark.
pub fn query(puzzle: &Puzzle) -> String {
    let end = |name: &str, position: &Position, usual: Option<Tower>| match position.single_tower()
    {
        tower if tower == usual => String::new(),
        Some(tower) => format!("&{name}={tower}"),
        None => format!("&{name}={position}"),
    };
    let towers = puzzle.rules().towers();
    let from = end("from", puzzle.start(), towers.clone().next());
    let to = end("to", puzzle.goal(), towers.last());
    format!("?disks={}{from}{to}", puzzle.disks())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_is_unusual_is_named() {
        let of = |key| query(&Puzzle::from_key(key).unwrap());
        assert_eq!(of("classic-3-AAAA-CCCC"), "?disks=4");
        assert_eq!(of("classic-3-CCC-BBB"), "?disks=3&from=C&to=B");
        assert_eq!(of("classic-3-CAA-ABC"), "?disks=3&from=CAA&to=ABC");
    }
}
