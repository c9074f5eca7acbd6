//! The habits that cost moves, by name.

use std::fmt;

use super::Review;
use crate::puzzle::{Disk, MAX_DISKS, Position, Routing, Tower};
use crate::words::{counted, grouped};

/// A kind of detour that a game shows. It prints as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pattern {
    /// From a full stack, disk 1 set off the wrong way for this parity.
    WrongFirstMove {
        /// The disks in the puzzle.
        disks: Disk,
        /// Where it should have gone.
        better: Tower,
    },
    /// The smallest disks were piled on a disk that had gone astray. This is the tallest such pile.
    WrongTower {
        /// How many disks.
        disks: Disk,
        /// Where they were built.
        built: Tower,
        /// Where they were needed.
        needed: Tower,
        /// The move that finished the pile.
        number: usize,
    },
    /// A move took the one before straight back.
    Undone {
        /// How often.
        times: usize,
        /// The first detour among those pairs of moves.
        first: usize,
    },
    /// A disk moved again at once, to another tower that it could have gone to directly.
    MovedTwice {
        /// How often.
        times: usize,
        /// The first detour among those pairs of moves.
        first: usize,
    },
}

impl Review {
    /// The patterns in the game, most telling first. A perfect game has none.
    pub fn patterns(&self) -> Vec<Pattern> {
        let [twice, undone] = self.repeats();
        let rules = self.puzzle.rules();
        let is_classic = match rules.routing() {
            Routing::Classic => rules.tower_count() == 3,
            Routing::Adjacent | Routing::Cyclic => false,
        };
        let patterns = [
            is_classic.then(|| self.wrong_first_move()).flatten(),
            is_classic.then(|| self.wrong_tower()).flatten(),
            undone.map(|(times, first)| Pattern::Undone { times, first }),
            twice.map(|(times, first)| Pattern::MovedTwice { times, first }),
        ];
        patterns.into_iter().flatten().collect()
    }

    fn wrong_first_move(&self) -> Option<Pattern> {
        let (start, goal) = (self.puzzle.start(), self.puzzle.goal());
        start.single_tower().and(goal.single_tower())?;
        Some(Pattern::WrongFirstMove {
            disks: start.disks(),
            better: self.judge(1)?.better?.action.to,
        })
    }

    fn wrong_tower(&self) -> Option<Pattern> {
        let goal = self.puzzle.goal().single_tower()?;
        let first_detour = self.costs.iter().position(|&cost| cost > 0)?;
        // Whether each disk's latest move was a detour.
        let mut has_strayed = [false; MAX_DISKS as usize + 1];
        let (mut tallest, mut found) = (1, None);
        for (index, position) in self.positions().skip(1).enumerate().skip(first_detour) {
            let built = self.moves[index].to;
            let moved = position.top(built)?;
            has_strayed[usize::from(moved)] = self.costs[index] > 0;
            if moved > 1 {
                continue;
            }
            for disks in (tallest + 1..=position.pile(built)).rev() {
                if has_strayed[usize::from(disks)]
                    && let needed = needed_tower(&position, disks, goal)
                    && needed != built
                {
                    let number = index + 1;
                    (tallest, found) = (
                        disks,
                        Some(Pattern::WrongTower {
                            disks,
                            built,
                            needed,
                            number,
                        }),
                    );
                    break;
                }
            }
        }
        found
    }

    /// How often a disk moves twice in a row, and the first time: going on, and then going back. No
    /// move counts in two pairs.
    fn repeats(&self) -> [Option<(usize, usize)>; 2] {
        let (mut found, mut index) = ([None; 2], 0);
        while let Some(&[one, next]) = self.moves.get(index..index + 2) {
            let goes_back = next.to == one.from;
            let is_needless = goes_back || self.puzzle.rules().opens(one.from, next.to);
            if next.from == one.to && is_needless {
                // The pair gains at most one move's distance, so one of its two is a detour.
                let detour = index + if self.costs[index] > 0 { 1 } else { 2 };
                found[usize::from(goes_back)].get_or_insert((0, detour)).0 += 1;
                index += 1;
            }
            index += 1;
        }
        found
    }
}

/// Where disks 1 to `disks` must be for the larger ones to go on towards `goal`.
fn needed_tower(position: &Position, disks: Disk, goal: Tower) -> Tower {
    let larger = (disks + 1..=position.disks()).rev();
    larger.fold(goal, |target, disk| match position.tower_of(disk) {
        tower if tower == target => target,
        tower => tower.spare(target),
    })
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let when = |times: usize, first: usize| match times {
            1 => format!("at move {}", grouped(first)),
            _ => format!(
                "{}, first at move {}",
                counted(times, "time"),
                grouped(first)
            ),
        };
        match *self {
            Self::WrongFirstMove { disks, better } => {
                let (parity, role) = [("even", "spare"), ("odd", "goal")][usize::from(disks % 2)];
                write!(
                    f,
                    "The first move went the wrong way: with an {parity} number of disks, disk 1 \
                     starts by going to the {role} tower, {better}."
                )
            }
            Self::WrongTower {
                disks,
                built,
                needed,
                number,
            } => write!(
                f,
                "By move {}, a stack of {disks} was built on {built} when it was needed on \
                 {needed}.",
                grouped(number)
            ),
            Self::Undone { times, first } => {
                write!(f, "A move was taken straight back {}.", when(times, first))
            }
            Self::MovedTwice { times, first } => write!(
                f,
                "A disk moved twice in a row {}, when one move would have done.",
                when(times, first)
            ),
        }
    }
}
