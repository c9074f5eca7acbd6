//! The class's best for one task.

use crate::classes::wire::PupilJson;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Record {
    pub moves: usize,
    /// How many pupils have won in that many moves.
    pub holders: usize,
    /// One of them, whose game can be shown.
    pub pupil: u32,
}

impl Record {
    /// None until someone has solved the task.
    pub fn of(pupils: &[PupilJson], task: usize) -> Option<Self> {
        let wins = || {
            pupils
                .iter()
                .filter_map(|pupil| Some((pupil.win(task)?.count, pupil.id)))
        };
        let (moves, pupil) = wins().min()?;
        let holders = wins().filter(|&(count, _)| count == moves).count();
        Some(Self {
            moves,
            holders,
            pupil,
        })
    }
}
