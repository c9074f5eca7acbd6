//! What a teacher's link hides, and whether it is for a projector.

use serde::{Deserialize, Serialize};

use crate::classes::Hidden;
use crate::components::board::input::Command;
use crate::text::t;
use crate::urls::{FieldError, Fields};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ClassSettings {
    hides_hints: bool,
    hides_solving: bool,
    hides_clock: bool,
    hides_minimum: bool,
    pub is_projected: bool,
    /// The link is for a class even if it hides nothing.
    asks: bool,
}

impl ClassSettings {
    pub fn read(fields: &Fields) -> Result<Self, FieldError> {
        let is_off =
            |name: &'static str| match fields.get(name).trim().to_ascii_lowercase().as_str() {
                "off" | "no" | "false" | "0" => Ok(true),
                "" | "on" | "yes" | "true" | "1" => Ok(false),
                _ => Err(FieldError::new(name, t!(game_switch_fault, name))),
            };
        Ok(Self {
            hides_hints: is_off("hints")?,
            hides_solving: is_off("solve")?,
            hides_clock: is_off("clock")?,
            hides_minimum: is_off("minimum")?,
            is_projected: fields.get("view").trim().eq_ignore_ascii_case("projector"),
            asks: fields.get("begin").trim().eq_ignore_ascii_case("ask"),
        })
    }

    pub fn hiding(hidden: &[Hidden]) -> Self {
        Self {
            hides_hints: hidden.contains(&Hidden::Hints),
            hides_solving: hidden.contains(&Hidden::Solve),
            hides_clock: hidden.contains(&Hidden::Clock),
            hides_minimum: hidden.contains(&Hidden::Minimum),
            ..Self::default()
        }
    }

    /// What goes after a puzzle's query.
    pub fn query(self) -> String {
        let off = self.parameters().into_iter().filter(|&(_, is_off)| is_off);
        let view = if self.is_projected {
            "&view=projector"
        } else {
            ""
        };
        let off: String = off.map(|(name, _)| format!("&{name}=off")).collect();
        let ask = if self.asks && off.is_empty() {
            "&begin=ask"
        } else {
            ""
        };
        off + ask + view
    }

    /// The settings of a link that a whole class will open.
    pub fn shared(self) -> Self {
        Self { asks: true, ..self }
    }

    /// Whether a saved game may be the last pupil's.
    pub fn is_shared(self) -> bool {
        self.asks || self.parameters().iter().any(|&(_, is_off)| is_off)
    }

    pub fn projected(self, is_projected: bool) -> Self {
        Self {
            is_projected,
            ..self
        }
    }

    /// Each parameter that a link can set to `off`: its name, what it hides, and whether it is off.
    pub fn switches(self) -> impl Iterator<Item = (&'static str, &'static str, bool)> {
        let labels = [
            t!(game_switch_hints),
            t!(game_switch_solve),
            t!(game_switch_clock),
            t!(game_switch_minimum),
        ];
        let labelled = self.parameters().into_iter().zip(labels);
        labelled.map(|((name, is_off), label)| (name, label, is_off))
    }

    /// The switches without their labels, which the game's download has no use for.
    fn parameters(self) -> [(&'static str, bool); 4] {
        [
            ("hints", self.hides_hints),
            ("solve", self.hides_solving),
            ("clock", self.hides_clock),
            ("minimum", self.hides_minimum),
        ]
    }

    pub fn has_hints(self) -> bool {
        !self.hides_hints
    }

    pub fn has_solving(self) -> bool {
        !self.hides_solving
    }

    pub fn has_clock(self) -> bool {
        !self.hides_clock
    }

    pub fn has_minimum(self) -> bool {
        !self.hides_minimum
    }

    /// The solver and the review give away moves and the minimum alike.
    pub fn has_answers(self) -> bool {
        self.has_hints() && self.has_solving() && self.has_minimum()
    }

    pub fn allows(self, command: Command) -> bool {
        match command {
            Command::Hint => self.has_hints(),
            Command::Step | Command::ToggleAutoSolve => self.has_solving(),
            _ => true,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn settings_survive_their_link() {
        let read = |query: &str| ClassSettings::read(&Fields::from_query(query));
        let settings = read("minimum=+OFF&hints=0&clock=on&view=Projector").unwrap();
        assert_eq!(settings.query(), "&hints=off&minimum=off&view=projector");
        assert_eq!(read(&settings.query()), Ok(settings));
        assert!(settings.is_shared() && !read("view=projector").unwrap().is_shared());
        let bare = ClassSettings::default().shared();
        assert_eq!((read(&bare.query()), bare.is_shared()), (Ok(bare), true));
        assert_eq!(read("clock=of").unwrap_err().field, "clock");
    }
}
