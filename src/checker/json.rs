//! A verdict as the API's JSON.

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::{Fault, Verdict};
use crate::notation::PuzzleJson;

#[derive(serde::Serialize)]
struct MistakeJson {
    code: String,
    message: String,
    /// Which of several programs has it, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    explanation: Option<usize>,
}

impl Serialize for Verdict {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut json = serializer.serialize_struct(
            "Verdict",
            11 + usize::from(self.is_guess) + usize::from(self.solves_instead.is_some()),
        )?;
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
        json.serialize_field("puzzle", &PuzzleJson::from(&self.puzzle))?;
        let explanations = self
            .diagnosis
            .as_ref()
            .map_or(&[][..], |it| &it.explanations);
        let mistakes = (1..).zip(explanations).flat_map(|(number, explanation)| {
            explanation.mistakes.iter().map(move |mistake| MistakeJson {
                code: mistake.code(),
                message: mistake.to_string(),
                explanation: (explanations.len() > 1).then_some(number),
            })
        });
        json.serialize_field("mistakes", &mistakes.collect::<Vec<_>>())?;
        if let Some(other) = &self.solves_instead {
            json.serialize_field("solves_instead", &PuzzleJson::from(other))?;
        }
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
