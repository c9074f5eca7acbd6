//! The shortest path between any two positions on three towers, under classic rules.

use super::transfer::Transfer;
use crate::{Disk, Position, Tower};

/// Disks larger than the largest misplaced one never move. That one moves once, or twice by way
/// of the spare tower: the second plan looks wasteful but is sometimes shorter.
pub(super) fn shortest(start: &Position, goal: &Position) -> Vec<Transfer> {
    let misplaced = |&disk: &Disk| start.tower_of(disk) != goal.tower_of(disk);
    let Some(disk) = (1..=start.disks()).rev().find(misplaced) else {
        return Vec::new();
    };
    let (from, to) = (start.tower_of(disk), goal.tower_of(disk));
    let (spare, smaller) = (from.spare(to), disk - 1);

    let once = [
        gather(start, smaller, spare),
        vec![Transfer::single(disk, from, to)],
        scatter(spare, smaller, goal),
    ]
    .concat();
    let twice = [
        gather(start, smaller, to),
        vec![
            Transfer::single(disk, from, spare),
            Transfer::stack(smaller, to, from),
            Transfer::single(disk, spare, to),
        ],
        scatter(from, smaller, goal),
    ]
    .concat();

    let length = |plan: &[Transfer]| plan.iter().map(|part| part.len()).sum::<u128>();
    if length(&twice) < length(&once) {
        twice
    } else {
        once
    }
}

/// Stacks disks 1 to `count` of `position` on `target`.
fn gather(position: &Position, count: Disk, mut target: Tower) -> Vec<Transfer> {
    // Planned from the largest disk down, which is last move first.
    let mut plan = Vec::new();
    for disk in (1..=count).rev() {
        let tower = position.tower_of(disk);
        if tower != target {
            let spare = tower.spare(target);
            plan.push(Transfer::stack(disk - 1, spare, target));
            plan.push(Transfer::single(disk, tower, target));
            target = spare;
        }
    }
    plan.reverse();
    plan
}

/// Deals disks 1 to `count` from `source` to their places in `position`: a gather, backwards.
fn scatter(source: Tower, count: Disk, position: &Position) -> Vec<Transfer> {
    let gathering = gather(position, count, source);
    gathering.iter().rev().map(|part| part.reversed()).collect()
}
