//! What a search finds: the distance to one goal from every position.

use crate::puzzle::{Disk, Move, Position, Rules};

#[derive(Debug)]
pub(super) struct Distances {
    rules: Rules,
    table: Table,
}

/// A distance for each position, by [`index`].
#[derive(Debug)]
enum Table {
    /// A byte holds every distance with four towers or more, so four times as many fit in a cache.
    Narrow(Vec<u8>),
    Wide(Vec<u32>),
}

impl Distances {
    pub fn new(rules: Rules, moves: Vec<u32>) -> Self {
        let table = match moves.iter().all(|&moves| moves <= u8::MAX.into()) {
            true => Table::Narrow(moves.iter().map(|&moves| moves as u8).collect()),
            false => Table::Wide(moves),
        };
        Self { rules, table }
    }

    pub fn distance(&self, position: &Position) -> u32 {
        let index = index(self.rules, position) as usize;
        match &self.table {
            Table::Narrow(moves) => moves[index].into(),
            Table::Wide(moves) => moves[index],
        }
    }

    pub fn bytes(&self) -> usize {
        match &self.table {
            Table::Narrow(moves) => moves.len(),
            Table::Wide(moves) => size_of_val(&moves[..]),
        }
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
}

/// A position as a number: each disk's tower is a digit, with disk 1 last.
pub(super) fn index(rules: Rules, position: &Position) -> u32 {
    let base = u32::from(rules.tower_count());
    (position.towers().rev()).fold(0, |index, tower| index * base + u32::from(tower.index()))
}
