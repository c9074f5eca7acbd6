//! A solution that is read off a search's distances.

use std::sync::{Arc, Mutex};

use super::distances::Distances;
use crate::puzzle::{Disk, Move, Position};

/// A position is stored after every so many moves, once it has been reached.
const STRIDE: usize = 256;

/// A solution read off a search. Of the moves that come closer, it always takes the first.
#[derive(Clone, Debug)]
pub(super) struct Walk {
    distances: Arc<Distances>,
    pub position: Position,
    landmarks: Arc<Mutex<Vec<Position>>>,
}

impl Walk {
    pub fn new(distances: &Arc<Distances>, position: Position) -> Self {
        Self {
            distances: Arc::clone(distances),
            position,
            landmarks: Arc::new(Mutex::new(vec![position])),
        }
    }

    pub fn length(&self) -> u128 {
        self.distances.distance(&self.position).into()
    }

    /// What is left after `moves` moves.
    pub fn after(&self, moves: u128) -> Self {
        let moves = moves.min(self.length()) as usize;
        let onward = |mut position: Position, moves: usize| {
            (0..moves).for_each(|_| _ = self.distances.improve(&mut position));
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
            &self.distances,
            onward(landmarks[moves / STRIDE], moves % STRIDE),
        )
    }
}

/// Iterating leaves the landmarks out of date, so call [`Walk::after`] first and not afterwards.
impl Iterator for Walk {
    type Item = (Disk, Move);

    fn next(&mut self) -> Option<(Disk, Move)> {
        self.distances.improve(&mut self.position)
    }
}
