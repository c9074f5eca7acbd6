//! The shortest path between any two positions on three towers, under classic rules.

use super::transfer::Transfer;
use crate::puzzle::{Disk, Position, Tower};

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

/// The length of [`shortest`], without making the plan. A review asks at every move.
pub(super) fn distance(start: &Position, goal: &Position) -> u128 {
    let differs = |tower| start.bits(tower) ^ goal.bits(tower);
    let Some(rank) = (differs(Tower::A) | differs(Tower::B)).checked_ilog2() else {
        return 0;
    };
    let (disk, smaller) = (rank as Disk + 1, (1 << rank) - 1);
    let (from, to) = (start.tower_of(disk), goal.tower_of(disk));
    let spare = from.spare(to);
    let once = gather_length(start, smaller, spare) + 1 + gather_length(goal, smaller, spare);
    let twice =
        gather_length(start, smaller, to) + 2 + smaller + gather_length(goal, smaller, from);
    once.min(twice)
}

/// The length of [`gather`] for a set of the smallest disks. Disk k, if misplaced, costs 2ᵏ⁻¹.
fn gather_length(position: &Position, mut disks: u128, mut target: Tower) -> u128 {
    let mut moves = 0;
    while let Some(rank) = (disks & !position.bits(target)).checked_ilog2() {
        target = position.tower_of(rank as Disk + 1).spare(target);
        (moves, disks) = (moves + (1 << rank), (1 << rank) - 1);
    }
    moves
}
