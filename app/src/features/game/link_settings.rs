//! What a teacher's link hides, and whether it is for a projector.

use serde::{Deserialize, Serialize};

use crate::classes::{Aid, Aids};
use crate::text::t;
use crate::urls::{FieldError, Fields};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LinkSettings {
    pub aids: Aids,
    pub is_projected: bool,
    /// The link is for a class even if it hides nothing.
    asks: bool,
}

impl LinkSettings {
    pub fn read(fields: &Fields) -> Result<Self, FieldError> {
        let mut hidden = Vec::new();
        for aid in Aid::ALL {
            let name = aid.name();
            match fields.get(name).trim().to_ascii_lowercase().as_str() {
                "off" | "no" | "false" | "0" => hidden.push(aid),
                "" | "on" | "yes" | "true" | "1" => {}
                _ => return Err(FieldError::new(name, t!(game_switch_fault, name))),
            }
        }
        Ok(Self {
            is_projected: fields.get("view").trim().eq_ignore_ascii_case("projector"),
            asks: fields.get("begin").trim().eq_ignore_ascii_case("ask"),
            ..Self::hiding(&hidden)
        })
    }

    pub fn hiding(hidden: &[Aid]) -> Self {
        Self {
            aids: Aids::without(hidden),
            ..Self::default()
        }
    }

    /// What goes after a puzzle's query.
    pub fn query(self) -> String {
        let hidden = Aid::ALL.into_iter().filter(|&aid| !self.aids.has(aid));
        let mut query: String = hidden.map(|aid| format!("&{}=off", aid.name())).collect();
        if self.asks && query.is_empty() {
            query += "&begin=ask";
        }
        if self.is_projected {
            query += "&view=projector";
        }
        query
    }

    /// The settings of a link that a whole class will open.
    pub fn shared(self) -> Self {
        Self { asks: true, ..self }
    }

    /// Whether a saved game may be the last pupil's.
    pub fn is_shared(self) -> bool {
        self.asks || self.aids != Aids::default()
    }

    pub fn projected(self, is_projected: bool) -> Self {
        Self {
            is_projected,
            ..self
        }
    }

    /// Each parameter that a link can set to `off`: its name, what it hides, and whether it is off.
    pub fn switches(self) -> [(&'static str, &'static str, bool); 4] {
        let label = |aid| match aid {
            Aid::Hints => t!(game_switch_hints),
            Aid::Solve => t!(game_switch_solve),
            Aid::Clock => t!(game_switch_clock),
            Aid::Minimum => t!(game_switch_minimum),
        };
        Aid::ALL.map(|aid| (aid.name(), label(aid), !self.aids.has(aid)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn settings_survive_their_link() {
        let read = |query: &str| LinkSettings::read(&Fields::from_query(query));
        let settings = read("minimum=+OFF&hints=0&clock=on&view=Projector").unwrap();
        assert_eq!(settings.query(), "&hints=off&minimum=off&view=projector");
        assert_eq!(read(&settings.query()), Ok(settings));
        assert!(settings.is_shared() && !read("view=projector").unwrap().is_shared());
        let bare = LinkSettings::default().shared();
        assert_eq!((read(&bare.query()), bare.is_shared()), (Ok(bare), true));
        assert_eq!(read("clock=of").unwrap_err().field, "clock");
    }
}
