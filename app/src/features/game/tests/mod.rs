mod accounts;
mod languages;
mod recent;
mod saves;
mod session;
mod shelves;
mod tab;

use hanoi::{Puzzle, Solver};

use super::Session;
use crate::components::board::input::{Command, Intent};
use crate::testing::tower;

fn solver(puzzle: &Puzzle) -> Solver {
    Solver::by_formula(puzzle).unwrap()
}

/// Taps the towers with these letters, all at the time `now`.
fn tap(session: &mut Session, letters: &str, now: u64) {
    for letter in letters.chars() {
        session.act(Command::Hand(Intent::Tap(tower(letter))), now);
    }
}

/// The textbook solution for three disks, as taps.
const SEVEN_MOVES: &str = "ACABCBACBABCAC";

/// Taps that move disk 1 away from A and back, `times` times: two moves each.
fn dawdle(times: usize) -> String {
    "ABBA".repeat(times)
}
