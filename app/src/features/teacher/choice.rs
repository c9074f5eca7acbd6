//! One game that the teacher has chosen to look at.

use serde::{Deserialize, Serialize};

use crate::classes::wire::TaskMoves;
use crate::urls::Fields;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    pub pupil: u32,
    pub task: u32,
    /// The game on the pupil's board, and not their best win.
    pub is_latest: bool,
}

impl Choice {
    pub fn best(pupil: u32, task: usize) -> Self {
        Self {
            pupil,
            task: task as u32,
            is_latest: false,
        }
    }

    pub fn latest(pupil: u32, task: usize) -> Self {
        Self {
            is_latest: true,
            ..Self::best(pupil, task)
        }
    }

    pub fn read(fields: &Fields) -> Option<Self> {
        Some(Self {
            pupil: fields.get("pupil").parse().ok()?,
            task: fields.get("task").parse().ok()?,
            is_latest: fields.get("game") == "latest",
        })
    }

    /// What goes after the projector view's query.
    pub(super) fn query(self) -> String {
        let game = if self.is_latest { "latest" } else { "best" };
        format!("&pupil={}&task={}&game={game}", self.pupil, self.task)
    }

    /// The other game stands in if the chosen one is missing.
    pub(super) fn pick(self, TaskMoves { best, latest }: TaskMoves) -> String {
        let moves = if self.is_latest {
            latest.or(best)
        } else {
            best.or(latest)
        };
        moves.unwrap_or_default()
    }
}
