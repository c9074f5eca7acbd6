//! What the coach says.

use hanoi::Position;
use hanoi::solver::Milestone;

use crate::text::{and_list, t};

/// What the next few moves from `position` are for, without naming one.
pub fn aim(milestone: &Milestone, position: &Position) -> String {
    let (disk, to) = (milestone.disk, milestone.action.to);
    if milestone.position == *position {
        return t!(game_aim_free, disk, to);
    }
    let spare = and_list(milestone.waiting_towers());
    t!(game_aim_clear_the_way, disk, to, smaller = disk - 1, spare)
}

/// What to say of a move, given the distance to the goal before and after it.
pub fn remark(before: u128, after: u128) -> Option<String> {
    let cost = Some(1 + after - before).filter(|&cost| cost > 0)?;
    Some(t!(game_detour, moves = cost))
}
