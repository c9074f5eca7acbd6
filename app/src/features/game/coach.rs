//! What the coach says.

use hanoi::{Milestone, Position};

use crate::text::{counted, listed, smallest};

/// What the next few moves from `position` are for, without naming one.
pub fn aim(milestone: &Milestone, position: &Position) -> String {
    let (disk, to) = (milestone.disk, milestone.action.to);
    if milestone.position == *position {
        return format!("Disk {disk} is free to go to {to} now.");
    }
    let (smaller, aside) = (
        smallest(disk - 1),
        listed(milestone.waiting_towers(), "and"),
    );
    format!("Disk {disk} must reach {to}, so get {smaller} onto {aside}.")
}

/// What to say of a move, given the distance to the goal before and after it.
pub fn remark(before: u128, after: u128) -> Option<String> {
    let cost = Some(1 + after - before).filter(|&cost| cost > 0)?;
    Some(format!(
        "Careful, that’s a detour: it costs {}. Undo takes it back.",
        counted(cost, "move")
    ))
}
