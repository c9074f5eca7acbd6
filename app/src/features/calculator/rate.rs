//! How quickly the moves are made.

use hanoi::Amount;

use crate::text::{counted, grouped};
use crate::urls::FieldError;

/// Each value of `per`, its name in a list, and its length in seconds. With `move` the rate is
/// turned over, and counts seconds.
pub const RATE_UNITS: [(&str, &str, u128); 4] = [
    ("second", "moves a second", 1),
    ("minute", "moves a minute", 60),
    ("hour", "moves an hour", 3600),
    ("move", "seconds a move", 1),
];

/// A player, and their `rate` and `per`. These are round guesses.
pub const PRESETS: [(&str, &str, &str); 3] = [
    ("A child", "5", "move"),
    ("A champion", "3", "second"),
    ("A computer", "1,000,000,000", "second"),
];

/// It is kept as a fraction, since one move a minute is no exact decimal of a move a second.
#[derive(Clone, Debug, PartialEq)]
pub struct Rate {
    moves: Amount,
    seconds: Amount,
    per: &'static str,
}

impl Rate {
    pub fn read(rate: &str, per: &str) -> Result<Self, FieldError> {
        let wrong = |why: String| FieldError::new("rate", why);
        let number: Amount = rate.parse().map_err(|error| wrong(format!("{error}")))?;
        let (per, _, seconds) = Self::unit(per)
            .ok_or_else(|| wrong("In a link, per is second, minute, hour or move.".into()))?;
        let (moves, seconds) = match (per, number.is_zero()) {
            ("move", true) => return Err(wrong("Every move takes some time.".into())),
            (_, true) => return Err(wrong("With no moves it would never end.".into())),
            ("move", _) => (1.into(), number),
            _ => (number, seconds.into()),
        };
        Ok(Self {
            moves,
            seconds,
            per,
        })
    }

    /// The entry of [`RATE_UNITS`] that `per` names.
    pub fn unit(per: &str) -> Option<(&'static str, &'static str, u128)> {
        let singular = per.trim().trim_end_matches(['s', 'S']);
        let is_named = |unit: &(&str, &str, u128)| unit.0.eq_ignore_ascii_case(singular);
        RATE_UNITS
            .into_iter()
            .find(|unit| singular.is_empty() || is_named(unit))
    }

    /// In seconds.
    pub fn time_for(&self, moves: &Amount) -> Option<Amount> {
        moves.times(&self.seconds).per(&self.moves)
    }

    pub fn moves_in(&self, seconds: &Amount) -> Option<Amount> {
        let moves = seconds.times(&self.moves);
        // A quotient is cut off after some digits, so there is no dividing that is not needed.
        match self.seconds == 1.into() {
            true => Some(moves),
            false => moves.per(&self.seconds),
        }
    }

    /// The rate as it was read, which settles whether a comma was a point.
    pub fn in_words(&self) -> String {
        let (number, noun, each) = match self.per {
            "move" => (&self.seconds, "second", "a move"),
            "hour" => (&self.moves, "move", "an hour"),
            "minute" => (&self.moves, "move", "a minute"),
            _ => (&self.moves, "move", "a second"),
        };
        match number.to_string().split_once('.') {
            Some((whole, fraction)) => format!("{}.{fraction} {noun}s {each}", grouped(whole)),
            None => format!("{} {each}", counted(number, noun)),
        }
    }
}
