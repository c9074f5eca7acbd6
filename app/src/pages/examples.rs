//! The usual puzzle, as the pages quote it.

use hanoi::{Disk, Puzzle};

use crate::track::Shortest;

pub fn standard(disks: Disk) -> Puzzle {
    Puzzle::standard(disks).expect("a page's puzzles are small")
}

pub fn fewest_moves(disks: Disk) -> u128 {
    Shortest::new(standard(disks)).solution.len()
}
