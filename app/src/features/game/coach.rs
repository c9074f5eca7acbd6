//! What the coach says.

use hanoi::{Purpose, Solution};

use crate::text::{counted, smallest};

/// The first stage of a hint: what the next few moves are for, without naming one.
pub fn aim(solution: &Solution) -> Option<String> {
    let again = "Press Hint again for the move.";
    let Some(step) = solution.turning_point() else {
        let left = counted(solution.len(), "move");
        return (!solution.is_empty()).then(|| format!("The goal is {left} away. {again}"));
    };
    let (disk, to) = (step.disk, step.action.to);
    let aim = match solution.step(step.number - 1).map(|before| before.purpose) {
        Some(Purpose::MakesWay { aside, .. }) => {
            format!(
                "Disk {disk} must reach {to}, so get {} onto {aside}.",
                smallest(disk - 1)
            )
        }
        _ => format!("Nothing is in the way of disk {disk} now."),
    };
    Some(format!("{aim} {again}"))
}

/// What to say of a move, given the distance to the goal before and after it.
pub fn remark(before: u128, after: u128) -> Option<String> {
    let cost = Some(1 + after - before).filter(|&cost| cost > 0)?;
    Some(format!(
        "Careful, that’s a detour: it costs {}. Undo takes it back.",
        counted(cost, "move")
    ))
}
