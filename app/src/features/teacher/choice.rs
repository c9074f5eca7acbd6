//! One game that the teacher has chosen to look at.

use hanoi::Move;
use hanoi::notation::{pack_moves, unpack_moves};

use crate::classes::wire::TaskMoves;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    /// None is whoever has the class's best.
    pub pupil: Option<u32>,
    pub task: usize,
    /// The game on the pupil's board, and not their best win.
    pub is_latest: bool,
}

impl Choice {
    pub fn best(pupil: Option<u32>, task: usize) -> Self {
        Self {
            pupil,
            task,
            is_latest: false,
        }
    }

    pub fn latest(pupil: u32, task: usize) -> Self {
        Self {
            pupil: Some(pupil),
            task,
            is_latest: true,
        }
    }

    /// The other game stands in if the chosen one is missing.
    pub fn pick(self, TaskMoves { best, latest }: TaskMoves) -> String {
        let moves = if self.is_latest {
            latest.or(best)
        } else {
            best.or(latest)
        };
        moves.unwrap_or_default()
    }
}

/// What follows the key in a link to the projector view. It holds the moves themselves, since the
/// pupil may have played on.
pub fn write_game(task: usize, moves: &[Move]) -> String {
    format!("/{task}/{}", pack_moves(moves))
}

pub fn read_game(fragment: &str) -> Option<(usize, Vec<Move>)> {
    let (task, moves) = fragment.split_once('/')?.1.split_once('/')?;
    Some((task.parse().ok()?, unpack_moves(moves).ok()?))
}
