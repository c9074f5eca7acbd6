//! Solutions that unfold from a few stack transfers: adjacent and cyclic rules, and Frame–Stewart.

use std::sync::Arc;

use super::Purpose;
use crate::count::Stages;
use crate::puzzle::{Disk, Move, Position, Rules, Tower};

/// Carrying a run of disks, already stacked, from one tower to another.
#[derive(Clone, Copy, Debug)]
pub(super) struct Part {
    smallest: Disk,
    count: Disk,
    from: Tower,
    to: Tower,
    /// The towers that it may use, a bit each.
    free: u8,
}

impl Part {
    pub fn stack(rules: Rules, count: Disk, from: Tower, to: Tower) -> Self {
        let free = u8::MAX >> (8 - rules.tower_count());
        Self {
            smallest: 1,
            count,
            from,
            to,
            free,
        }
    }

    /// One disk, over a route that is open.
    pub fn hop(self, disk: Disk, from: Tower, to: Tower) -> Self {
        Self {
            smallest: disk,
            count: 1,
            from,
            to,
            ..self
        }
    }

    pub fn between(self, from: Tower, to: Tower) -> Self {
        Self { from, to, ..self }
    }

    fn largest(self) -> Disk {
        self.smallest + self.count - 1
    }

    fn spare(self) -> Tower {
        let others = self.free & !(1 << self.from.index() | 1 << self.to.index());
        Tower::from_index(others.trailing_zeros() as u8).expect("a stack has a spare tower")
    }
}

/// How parts unfold under some rules, and how long each kind is.
#[derive(Debug)]
pub(super) struct Method {
    rules: Rules,
    /// By disks, then by [`kind`](Self::kind).
    lengths: Vec<[u128; 9]>,
}

impl Method {
    pub fn new(rules: Rules, disks: Disk) -> Self {
        let mut method = Self {
            rules,
            lengths: vec![[0; 9]],
        };
        for count in 1..=disks {
            method.lengths.push([1; 9]);
            let whole = |from, to| Part::stack(rules, count, from, to);
            let kinds: Vec<Part> = match rules.tower_count() {
                3 => (rules
                    .towers()
                    .flat_map(|from| rules.towers().map(move |to| whole(from, to))))
                .filter(|part| part.from != part.to)
                .collect(),
                most => (3..=most)
                    .map(|towers| Part {
                        free: u8::MAX >> (8 - towers),
                        ..whole(Tower::A, Tower::B)
                    })
                    .collect(),
            };
            let unfolding: Vec<Part> = kinds
                .into_iter()
                .filter(|&part| !method.is_move(part))
                .collect();
            for part in unfolding {
                let mut inner = Vec::new();
                method.unfold(part, &mut inner);
                let (kind, length) = (
                    method.kind(part),
                    inner.iter().map(|&p| method.length(p)).sum(),
                );
                method.lengths[usize::from(count)][kind] = length;
            }
        }
        method
    }

    pub fn length(&self, part: Part) -> u128 {
        self.lengths[usize::from(part.count)][self.kind(part)]
    }

    /// With three towers the route decides the length, and with more, how many are free.
    fn kind(&self, part: Part) -> usize {
        match self.rules.tower_count() {
            3 => (3 * part.from.index() + part.to.index()).into(),
            _ => part.free.count_ones() as usize,
        }
    }

    fn is_move(&self, part: Part) -> bool {
        part.count == 1 && self.rules.opens(part.from, part.to)
    }

    /// Pushes the parts of `part`, last first.
    fn unfold(&self, part: Part, later: &mut Vec<Part>) {
        let (from, to, spare) = (part.from, part.to, part.spare());
        if self.rules.opens(from, to) {
            let towers = part.free.count_ones() as u8;
            let count = Stages::of(towers, part.count.into()).parked_disks() as Disk;
            let parked = Part { count, ..part };
            let rest = Part {
                smallest: part.smallest + count,
                count: part.count - count,
                free: part.free & !(1 << spare.index()),
                ..part
            };
            later.extend([parked.between(spare, to), rest, parked.between(from, spare)]);
        } else {
            let smaller = Part {
                count: part.count - 1,
                ..part
            };
            let hop = |from, to| part.hop(part.largest(), from, to);
            later.extend([
                smaller,
                hop(spare, to),
                smaller.between(to, from),
                hop(from, spare),
                smaller,
            ]);
        }
    }
}

/// A stretch of moves, and where the disks are as it begins.
#[derive(Clone, Debug)]
pub(super) struct Tree {
    method: Arc<Method>,
    /// The parts to come, last first.
    later: Vec<Part>,
    pub position: Position,
    /// It may end before its parts do.
    pub length: u128,
}

impl Tree {
    pub fn new(method: &Arc<Method>, position: Position, last_first: Vec<Part>) -> Self {
        Self {
            length: last_first.iter().map(|&part| method.length(part)).sum(),
            method: Arc::clone(method),
            later: last_first,
            position,
        }
    }

    /// What is left after `moves` moves.
    pub fn after(&self, moves: u128) -> Self {
        let (mut rest, mut moves) = (self.clone(), moves.min(self.length));
        rest.length -= moves;
        while moves > 0
            && let Some(part) = rest.later.pop()
        {
            match moves.checked_sub(self.method.length(part)) {
                Some(left) => {
                    moves = left;
                    (part.smallest..=part.largest())
                        .for_each(|disk| rest.position.put(disk, part.to));
                }
                None => self.method.unfold(part, &mut rest.later),
            }
        }
        rest
    }

    /// The next move, and why it is made.
    pub fn first_step(mut self) -> Option<(Disk, Move, Purpose)> {
        let (disk, action) = self.next()?;
        let purpose = match self.next_larger(disk) {
            Some((_, disk, Move { from, to })) if self.method.rules.tower_count() == 3 => {
                Purpose::MakesWay {
                    disk,
                    to,
                    spare: from.spare(to),
                }
            }
            Some((_, disk, Move { to, .. })) => Purpose::Clears { disk, to },
            None if self.next_larger(disk - 1).is_some() => Purpose::Passes,
            None => Purpose::Arrives,
        };
        Some((disk, action, purpose))
    }

    /// The next move of any disk larger than `disk`, and how many moves come before it.
    pub fn next_larger(&self, disk: Disk) -> Option<(u128, Disk, Move)> {
        let (mut later, mut before) = (self.later.clone(), 0);
        while before < self.length {
            match later.pop()? {
                part if part.count == 0 || part.largest() <= disk => {
                    before += self.method.length(part)
                }
                part if self.method.is_move(part) => {
                    return Some((before, part.smallest, Move::new(part.from, part.to)));
                }
                part => self.method.unfold(part, &mut later),
            }
        }
        None
    }
}

/// Iterating does not update `position`, which is what makes it quick.
impl Iterator for Tree {
    type Item = (Disk, Move);

    fn next(&mut self) -> Option<(Disk, Move)> {
        self.length = self.length.checked_sub(1)?;
        loop {
            match self.later.pop()? {
                part if part.count == 0 => {}
                part if self.method.is_move(part) => {
                    return Some((part.smallest, Move::new(part.from, part.to)));
                }
                part => self.method.unfold(part, &mut self.later),
            }
        }
    }
}
