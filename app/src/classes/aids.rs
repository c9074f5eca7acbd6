//! What a game offers beside the board. A teacher can hide any of it.

use serde::{Deserialize, Serialize};

use crate::text::t;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Aid {
    Hints,
    /// Step and Auto Solve.
    Solve,
    Clock,
    Minimum,
}

impl Aid {
    pub const ALL: [Self; 4] = [Self::Hints, Self::Solve, Self::Clock, Self::Minimum];

    /// Its name in a link.
    pub fn name(self) -> &'static str {
        ["hints", "solve", "clock", "minimum"][self as usize]
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Hints => t!(classes_form_hide_hints),
            Self::Solve => t!(classes_form_hide_solving),
            Self::Clock => t!(classes_form_hide_clock),
            Self::Minimum => t!(classes_form_hide_minimum),
        }
    }
}

/// The aids that are offered. The default is all of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Aids {
    is_hidden: [bool; 4],
}

impl Aids {
    pub fn without(hidden: &[Aid]) -> Self {
        Self {
            is_hidden: Aid::ALL.map(|aid| hidden.contains(&aid)),
        }
    }

    pub fn has(self, aid: Aid) -> bool {
        !self.is_hidden[aid as usize]
    }

    /// The coach's silence shows that a move was one of the fewest.
    pub fn has_coach(self) -> bool {
        self.has(Aid::Hints) && self.has(Aid::Minimum)
    }

    /// The solver and the review give away moves and the minimum alike.
    pub fn has_answers(self) -> bool {
        self.has_coach() && self.has(Aid::Solve)
    }
}
