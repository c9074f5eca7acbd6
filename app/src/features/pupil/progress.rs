//! How far a pupil has come, and how that is told to the server.

use hanoi::notation::write_pairs;

use crate::classes::wire::GameReport;
use crate::features::game::Session;
use crate::storage::classes::Seat;

/// The first unsolved task after the one on the board. Skipped ones come last.
pub fn next_task(seat: &Seat) -> Option<usize> {
    let count = seat.membership.plan.tasks.len();
    let mut others = (1..count).map(|ahead| (seat.task + ahead) % count);
    others.find(|task| !seat.bests.contains_key(task))
}

pub fn report(task: usize, session: &Session) -> GameReport {
    let attempt = session.attempt();
    GameReport {
        task,
        moves: write_pairs(attempt.game.moves()),
        millis: attempt.millis,
        hinted: attempt.hinted,
        assisted: attempt.assisted,
        refused: session.refusals(),
    }
}

#[cfg(test)]
mod tests {
    use hanoi::Puzzle;

    use super::*;
    use crate::classes::wire::Membership;
    use crate::classes::{Plan, Task};

    #[test]
    fn tasks_come_in_order_and_then_the_skipped_ones() {
        let next = |task, solved: &[usize]| {
            let tasks = (1..=4).map(|disks| Task::of_puzzle(Puzzle::standard(disks).unwrap()));
            let plan = Plan {
                tasks: tasks.collect(),
                hide: Vec::new(),
            };
            let membership = Membership {
                nickname: String::new(),
                token: String::new(),
                card: String::new(),
                plan,
                games: Vec::new(),
            };
            let bests = solved.iter().map(|&task| (task, 1)).collect();
            next_task(&Seat {
                membership,
                task,
                bests,
                is_out: false,
            })
        };
        assert_eq!(next(0, &[0]), Some(1));
        assert_eq!(next(1, &[1, 2]), Some(3));
        assert_eq!(next(3, &[0, 2, 3]), Some(1));
        assert_eq!(next(3, &[0, 1, 2, 3]), None);
    }
}
