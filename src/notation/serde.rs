//! A puzzle serializes as its key, and a position as its letters.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::puzzle::{Position, Puzzle};

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.key())
    }
}

impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_key(&String::deserialize(deserializer)?)
            .ok_or_else(|| Error::custom("expected a puzzle's key, like classic-3-AAA-CCC"))
    }
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_letters(&String::deserialize(deserializer)?)
            .ok_or_else(|| Error::custom("expected a tower letter for each disk, like CAA"))
    }
}

/// A puzzle as the API's object, with a field for each of its [parameters](crate::Parameters).
#[derive(serde::Serialize, serde::Deserialize)]
pub struct PuzzleJson {
    disks: u8,
    from: String,
    to: String,
    towers: u8,
    rules: String,
}

impl From<&Puzzle> for PuzzleJson {
    fn from(puzzle: &Puzzle) -> Self {
        Self {
            disks: puzzle.disks(),
            from: puzzle.start().to_string(),
            to: puzzle.goal().to_string(),
            towers: puzzle.rules().tower_count(),
            rules: puzzle.rules().name().into(),
        }
    }
}

impl PuzzleJson {
    /// None if it names no puzzle.
    pub fn read(&self) -> Option<Puzzle> {
        let Self {
            from,
            to,
            towers,
            rules,
            ..
        } = self;
        Puzzle::from_key(&format!("{rules}-{towers}-{from}-{to}"))
    }
}
