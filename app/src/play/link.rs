//! The game that an address asks for.

use hanoi::{Parameters, Puzzle, Reading, Rules};

use crate::fields::{Fault, Fields};
use crate::links::Begin;
use crate::room::Room;

/// More would leave the disks too narrow on a phone.
pub const MOST_TOWERS: u8 = 5;

pub struct Link {
    /// The usual puzzle, if there is a fault.
    pub reading: Reading,
    pub begin: Begin,
    pub room: Room,
    pub fault: Option<Fault>,
}

impl Link {
    pub fn read(fields: &Fields) -> Self {
        let is_named = Parameters::NAMES
            .iter()
            .any(|name| fields.filled(name).is_some());
        let room = Room::read(fields);
        match room.clone().and(playable(fields.puzzle())) {
            Ok(reading) => Self {
                reading,
                begin: if is_named {
                    Begin::named(fields.get("begin"))
                } else {
                    Begin::Last
                },
                room: room.unwrap_or_default(),
                fault: None,
            },
            Err(fault) => Self {
                reading: Parameters::default()
                    .read()
                    .expect("the defaults name a puzzle"),
                begin: Begin::Last,
                room: room.unwrap_or_default().projected(false),
                fault: Some(fault),
            },
        }
    }
}

pub fn playable(parameters: Parameters<'_>) -> Result<Reading, Fault> {
    match parameters.read() {
        Ok(reading) => match unplayable(&reading.puzzle) {
            Some((field, why)) => Err(Fault::new(field, why)),
            None => Ok(reading),
        },
        Err(error) if error.is_too_many_disks() => {
            let limit = disk_limit(parameters.read_rules()?);
            Err(Fault::new(error.parameter(), limit))
        }
        Err(error) => Err(error.into()),
    }
}

/// Why `puzzle` cannot be played on a board, with the parameter at fault.
pub fn unplayable(puzzle: &Puzzle) -> Option<(&'static str, String)> {
    let rules = puzzle.rules();
    if rules.tower_count() > MOST_TOWERS {
        Some((
            "towers",
            format!("The board holds 3 to {MOST_TOWERS} towers. The solver takes more."),
        ))
    } else if !(1..=rules.most_played_disks()).contains(&puzzle.disks()) {
        Some(("disks", disk_limit(rules)))
    } else if puzzle.start() == puzzle.goal() {
        let why = "The start and the goal are the same, so there is nothing to move.";
        Some(("to", why.into()))
    } else {
        None
    }
}

fn disk_limit(rules: Rules) -> String {
    let with = crate::kinds::suffix(rules).replacen(',', " with", 1);
    format!(
        "The board holds 1 to {} disks{with}.",
        rules.most_played_disks()
    )
}
