//! A solution that is read off a search's table.

use std::sync::{Arc, Mutex};

use super::search::Table;
use crate::{Disk, Move, Position};

/// A position is kept after every so many moves, once it has been reached.
const STRIDE: usize = 256;

/// Always takes the same one of the moves that come closer.
#[derive(Clone, Debug)]
pub(super) struct Walk {
    table: Arc<Table>,
    pub position: Position,
    landmarks: Arc<Mutex<Vec<Position>>>,
}

impl Walk {
    pub fn new(table: &Arc<Table>, position: Position) -> Self {
        Self {
            table: Arc::clone(table),
            position,
            landmarks: Arc::new(Mutex::new(vec![position])),
        }
    }

    pub fn length(&self) -> u128 {
        self.table.distance(&self.position).into()
    }

    /// What is left after `moves` moves.
    pub fn after(&self, moves: u128) -> Self {
        let moves = moves.min(self.length()) as usize;
        let onward = |mut position: Position, moves: usize| {
            (0..moves).for_each(|_| _ = self.table.improve(&mut position));
            position
        };
        let mut landmarks = self
            .landmarks
            .lock()
            .unwrap_or_else(|poisoned| poisoned.into_inner());
        for known in landmarks.len()..=moves / STRIDE {
            let next = onward(landmarks[known - 1], STRIDE);
            landmarks.push(next);
        }
        Self::new(
            &self.table,
            onward(landmarks[moves / STRIDE], moves % STRIDE),
        )
    }
}

/// Once it has moved, its landmarks are no longer its own: ask for [`Walk::after`] first.
impl Iterator for Walk {
    type Item = (Disk, Move);

    fn next(&mut self) -> Option<(Disk, Move)> {
        self.table.improve(&mut self.position)
    }
}
