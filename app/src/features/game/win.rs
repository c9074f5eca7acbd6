//! A finished game, held against the minimum and the player's best.

use std::cmp::Ordering;

use hanoi::Score;
use hanoi::game::stars;

use crate::text::{counted, grouped};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Win {
    pub score: Score,
    /// None if it is for the player to discover.
    pub minimum: Option<u128>,
    pub assisted: bool,
    pub hinted: bool,
}

impl Win {
    pub fn headline(self) -> &'static str {
        match (self.assisted, self.is_perfect()) {
            (true, _) => "Solved!",
            (_, true) => "Perfect!",
            (_, false) => "You did it!",
        }
    }

    pub fn cheer(self) -> String {
        format!("{} {}", self.headline(), self.against_minimum())
    }

    pub fn against_minimum(self) -> String {
        let moves = counted(self.score.moves, "move");
        match self.minimum {
            None => format!("{moves}."),
            Some(_) if self.is_perfect() => format!("{moves}, the fewest possible."),
            Some(minimum) => format!("{moves}. The minimum is {}.", grouped(minimum)),
        }
    }

    /// `best` is the best before this game.
    pub fn against_best(self, best: Option<Score>) -> String {
        if self.minimum.is_none() {
            // An earlier best may be the minimum.
            return "Can it be done in fewer?".into();
        } else if self.assisted {
            return "Win without Step or Auto Solve to set a best.".into();
        }
        let mark = if self.hinted { ", with a hint" } else { "" };
        let Some(best) = best else {
            return format!("That’s your first best score{mark}.");
        };
        let old = counted(best.moves, "move");
        match self.score.moves.cmp(&best.moves) {
            Ordering::Less => format!("A new best{mark}! Your old one was {old}."),
            Ordering::Equal if self.score.beats(best) => format!("A new best time{mark}!"),
            Ordering::Equal => format!("That matches your best of {old}."),
            Ordering::Greater => format!("Your best is {old}."),
        }
    }

    /// None if the solver played, or if they would give the minimum away.
    pub fn stars(self) -> Option<u8> {
        let minimum = self.minimum.filter(|_| !self.assisted)?;
        Some(stars(self.score.moves, minimum))
    }

    /// Whether there is nothing left to improve.
    pub fn is_mastered(self) -> bool {
        self.is_perfect() && !self.assisted
    }

    pub fn is_perfect(self) -> bool {
        Some(self.score.moves as u128) == self.minimum
    }
}
