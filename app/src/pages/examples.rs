//! The usual puzzle, as the pages quote it.

use hanoi::Puzzle;
use hanoi::puzzle::Disk;

use crate::components::playback::Shortest;

pub fn standard(disks: Disk) -> Puzzle {
    Puzzle::standard(disks).expect("a page's puzzles are small")
}

pub fn fewest_moves(disks: Disk) -> u128 {
    Shortest::by_formula(standard(disks)).solution.len()
}
