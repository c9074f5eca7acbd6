//! What a teacher's link hides, and whether it is for a projector.

use crate::fields::{Fault, Fields};
use crate::input::Command;

/// The names that a link can set to `off`, with what each hides.
pub const SWITCHES: [(&str, &str); 4] = [
    ("hints", "Hints and the coach"),
    ("solve", "Step and Auto Solve"),
    ("clock", "The clock"),
    ("minimum", "The minimum"),
];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Room {
    /// In the order of [`SWITCHES`].
    hidden: [bool; 4],
    pub is_projected: bool,
}

impl Room {
    pub fn read(fields: &Fields) -> Result<Self, Fault> {
        let mut hidden = [false; 4];
        for (is_hidden, (name, _)) in hidden.iter_mut().zip(SWITCHES) {
            *is_hidden = match fields.get(name).trim().to_ascii_lowercase().as_str() {
                "off" | "no" | "false" | "0" => true,
                "" | "on" | "yes" | "true" | "1" => false,
                _ => {
                    return Err(Fault::new(
                        name,
                        format!("In a link, {name} is “on” or “off”."),
                    ));
                }
            };
        }
        let is_projected = fields.get("view").trim().eq_ignore_ascii_case("projector");
        Ok(Self {
            hidden,
            is_projected,
        })
    }

    /// As one number, for an island.
    pub fn bits(self) -> u8 {
        let push = |bits: u8, &is_hidden: &bool| bits << 1 | u8::from(is_hidden);
        self.hidden.iter().rfold(self.is_projected.into(), push)
    }

    pub fn from_bits(bits: u8) -> Self {
        Self {
            hidden: std::array::from_fn(|place| bits >> place & 1 == 1),
            is_projected: bits >> SWITCHES.len() == 1,
        }
    }

    /// What goes after a puzzle's query.
    pub fn query(self) -> String {
        let off = self.switches().filter(|&(.., is_hidden)| is_hidden);
        let view = if self.is_projected {
            "&view=projector"
        } else {
            ""
        };
        off.map(|(name, ..)| format!("&{name}=off"))
            .collect::<String>()
            + view
    }

    pub fn projected(self, is_projected: bool) -> Self {
        Self {
            is_projected,
            ..self
        }
    }

    pub fn switches(self) -> impl Iterator<Item = (&'static str, &'static str, bool)> {
        (SWITCHES.into_iter().zip(self.hidden)).map(|((name, label), hidden)| (name, label, hidden))
    }

    pub fn has_hints(self) -> bool {
        !self.hidden[0]
    }

    pub fn has_solving(self) -> bool {
        !self.hidden[1]
    }

    pub fn has_clock(self) -> bool {
        !self.hidden[2]
    }

    pub fn has_minimum(self) -> bool {
        !self.hidden[3]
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
    fn a_room_survives_its_link() {
        let read = |query: &str| Room::read(&Fields::from_query(query));
        let room = read("minimum=+OFF&hints=0&clock=on&view=Projector").unwrap();
        assert_eq!(room.query(), "&hints=off&minimum=off&view=projector");
        assert_eq!(read(&room.query()), Ok(room));
        assert_eq!(Room::from_bits(room.bits()), room);
        assert_eq!(read("clock=of").unwrap_err().field, "clock");
    }
}
