//! Moves in words: why one is refused, and why one is made.

use hanoi::puzzle::{IllegalMove, MAX_MOVES, Tower};
use hanoi::solver::{Purpose, Step};
use hanoi::{Move, Rules};

use super::InWords;
use super::lists::sentences;
use super::message::t;

impl InWords for IllegalMove {
    fn in_words(&self) -> String {
        match *self {
            Self::NoSuchTower(tower) => t!(illegal_no_such_tower, tower),
            Self::EmptyTower(tower) => t!(illegal_empty_tower, tower),
            Self::SameTower { disk, tower } => t!(illegal_same_tower, disk, tower),
            Self::NotAdjacent(Move { from, to }) => t!(illegal_not_adjacent, from, to),
            Self::WrongDirection(Move { from, to }) => t!(illegal_wrong_direction, from, to),
            Self::LargerOnSmaller { disk, below } => t!(illegal_larger_on_smaller, disk, below),
            Self::NoSuchDisk => t!(illegal_no_such_disk).into(),
            Self::WrongDisk { disk, top, tower } => t!(illegal_wrong_disk, disk, top, tower),
            Self::GameTooLong => t!(illegal_game_too_long, moves = MAX_MOVES),
            _ => t!(illegal_move).into(),
        }
    }
}

/// What `rules` forbid that the classic ones allow.
pub fn extra_rule(rules: Rules) -> Option<&'static str> {
    match rules {
        Rules::ADJACENT => Some(t!(rule_adjacent)),
        Rules::CYCLIC => Some(t!(rule_cyclic)),
        _ => None,
    }
}

/// Why a move is in its solution.
pub fn reason(step: Step) -> String {
    reason_with(step, |tower| tower.to_string())
}

/// The same, with each tower called what `name` gives.
pub fn reason_with(step: Step, name: impl Fn(Tower) -> String) -> String {
    let stop = name(step.action.to);
    match step.purpose {
        Purpose::MakesWay { disk, to, spare } => {
            let is_indirect = step.disk + 1 == disk && step.action.to != spare;
            let (to, spare, smaller) = (name(to), name(spare), disk - 1);
            match is_indirect {
                true => t!(reason_makes_way_indirectly, disk, to, smaller, spare, stop),
                false => t!(reason_makes_way, disk, to, smaller, spare),
            }
        }
        Purpose::Clears { disk, to } => t!(reason_clears, disk, to = name(to)),
        Purpose::Passes => t!(reason_passes, disk = step.disk, stop),
        Purpose::Nears { left } => t!(reason_nears, left),
        Purpose::Arrives => t!(reason_arrives, disk = step.disk),
        Purpose::Waits => t!(reason_waits, disk = step.disk),
    }
}

/// A move of a solution, and then its [`reason`]. A move that only makes way for a larger disk is
/// one of many with the same reason, so that is cut to a clause.
pub fn explained(step: Step) -> String {
    let (disk, Move { from, to }) = (step.disk, step.action);
    match step.purpose {
        Purpose::MakesWay {
            disk: larger,
            to: goal,
            ..
        } => t!(step_makes_way, disk, from, to, larger, goal),
        _ => sentences([t!(step_move, disk, from, to), reason(step)]),
    }
}
