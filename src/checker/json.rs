//! A verdict as the API's JSON.

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::{Fault, Verdict};

impl Serialize for Verdict {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut json = serializer.serialize_struct("Verdict", 9 + usize::from(self.is_guess))?;
        json.serialize_field("verdict", &self.outcome().to_string())?;
        json.serialize_field("count", &self.moves.len())?;
        json.serialize_field("minimum", &self.minimum.map(|moves| moves.to_string()))?;
        json.serialize_field("proved", &self.is_proved)?;
        json.serialize_field("remaining", &self.remaining.map(|moves| moves.to_string()))?;
        json.serialize_field("position", &self.position.to_string())?;
        json.serialize_field("first_detour", &self.first_detour)?;
        let notes: Vec<_> = self.notes.iter().map(ToString::to_string).collect();
        json.serialize_field("notes", &notes)?;
        json.serialize_field("error", &self.fault)?;
        if self.is_guess {
            json.serialize_field("guessed", &true)?;
        }
        json.end()
    }
}

impl Serialize for Fault {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut json = serializer.serialize_struct("Fault", 4)?;
        json.serialize_field("code", self.why.code())?;
        json.serialize_field("move", &self.number)?;
        json.serialize_field("line", &self.line)?;
        json.serialize_field("message", &self.why.to_string())?;
        json.end()
    }
}
