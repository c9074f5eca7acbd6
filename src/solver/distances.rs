//! What a search finds: the distance to one goal from every position.

use crate::puzzle::{Disk, Move, Position, Rules};

#[derive(Debug)]
pub(super) struct Distances {
    pub rules: Rules,
    pub goal: Position,
    /// By [`index`](Self::index).
    pub moves: Vec<u32>,
}

impl Distances {
    pub fn distance(&self, position: &Position) -> u32 {
        self.moves[self.index(position) as usize]
    }

    /// Makes a move that comes closer, unless `position` is the goal.
    pub fn improve(&self, position: &mut Position) -> Option<(Disk, Move)> {
        let (rules, wanted) = (self.rules, self.distance(position).checked_sub(1)?);
        let mut onward = rules
            .routes()
            .filter_map(|action| Some((action, rules.after(position, action).ok()?)));
        let (action, after) = onward.find(|(_, after)| self.distance(after) == wanted)?;
        drop(onward);
        *position = after;
        Some((after.top(action.to)?, action))
    }

    /// A position as a number: each disk's tower is a digit, with disk 1 last.
    pub fn index(&self, position: &Position) -> u32 {
        let base = u32::from(self.rules.tower_count());
        (position.towers().rev()).fold(0, |index, tower| index * base + u32::from(tower.index()))
    }
}
