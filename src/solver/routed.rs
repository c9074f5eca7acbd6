//! Shortest solutions under adjacent and cyclic rules.

use std::sync::Arc;

use super::tree::{Method, Part, Tree};
use crate::puzzle::{Position, Rules, Tower};

/// Under adjacent rules every position lies on the one path from all on A to all on C. This is how
/// far along it. The smaller disks run backwards while a larger one is on B.
pub(super) fn place_on_line(position: &Position) -> u128 {
    let mut is_backwards = false;
    position.towers().rev().fold(0, |place, tower| {
        let digit = if is_backwards {
            2 - tower.index()
        } else {
            tower.index()
        };
        is_backwards ^= tower == Tower::B;
        3 * place + u128::from(digit)
    })
}

/// The stretch of that path between two positions.
pub(super) fn along_line(method: &Arc<Method>, start: &Position, goal: &Position) -> Tree {
    let (here, there) = (place_on_line(start), place_on_line(goal));
    let (from, to) = if here <= there {
        (Tower::A, Tower::C)
    } else {
        (Tower::C, Tower::A)
    };
    let end = Position::stacked(start.disks(), from).expect("it is no taller than the start");
    let whole = Part::stack(Rules::ADJACENT, start.disks(), from, to);
    let mut tree = Tree::new(method, end, vec![whole]).after(here.abs_diff(place_on_line(&end)));
    tree.length = here.abs_diff(there);
    tree
}

/// Gives the parts that stack every disk on `target` under cyclic rules, last first.
pub(super) fn gather(position: &Position, mut target: Tower, mut take: impl FnMut(Part)) {
    for disk in (1..=position.disks()).rev() {
        let from = position.tower_of(disk);
        if from == target {
            continue;
        }
        let (spare, smaller) = (
            from.spare(target),
            Part::stack(Rules::CYCLIC, disk - 1, from, target),
        );
        if Rules::CYCLIC.opens(from, target) {
            take(smaller.between(spare, target));
            take(smaller.hop(disk, from, target));
            target = spare;
        } else {
            take(smaller);
            take(smaller.hop(disk, spare, target));
            take(smaller.between(target, from));
            take(smaller.hop(disk, from, spare));
        }
    }
}
