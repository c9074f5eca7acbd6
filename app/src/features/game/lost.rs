//! Noticing that a player is lost.

use hanoi::Position;

/// Being in one position this often, within [`WINDOW`] moves, is going round in circles.
const VISITS: usize = 4;
const WINDOW: usize = 40;
/// Falling this far behind one's own best point is drifting.
const DRIFT: u128 = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lost {
    Circling,
    Drifting,
}

/// Where the player has lately been.
#[derive(Clone, Debug, Default)]
pub struct Trail {
    positions: Vec<Position>,
    /// The least distance to the goal so far.
    pub closest: Option<u128>,
}

impl Trail {
    /// Adds the position that a move has reached, which is `distance` moves from the goal.
    pub fn visit(&mut self, position: Position, distance: u128) -> Option<Lost> {
        if self.positions.len() == WINDOW {
            self.positions.remove(0);
        }
        self.positions.push(position);
        let closest = self.closest.map_or(distance, |least| least.min(distance));
        self.closest = Some(closest);
        let visits = self.positions.iter().filter(|&&other| other == position);
        if visits.count() >= VISITS {
            Some(Lost::Circling)
        } else {
            (distance >= closest + DRIFT).then_some(Lost::Drifting)
        }
    }
}
