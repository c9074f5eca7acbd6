//! The game that an address asks for.

use hanoi::Parameters;
use hanoi::notation::ParsedPuzzle;

use super::LinkSettings;
use crate::urls::links::Begin;
use crate::urls::{FieldError, Fields};
use crate::variants;

pub struct GameLink {
    /// The usual puzzle, if there is a fault.
    pub reading: ParsedPuzzle,
    pub begin: Begin,
    pub settings: LinkSettings,
    pub error: Option<FieldError>,
}

impl GameLink {
    pub fn read(fields: &Fields) -> Self {
        let is_named = Parameters::NAMES
            .iter()
            .any(|name| fields.filled(name).is_some());
        let settings = LinkSettings::read(fields);
        match settings.clone().and(playable(fields)) {
            Ok(reading) => Self {
                reading,
                begin: if is_named {
                    Begin::named(fields.get("begin"))
                } else {
                    Begin::Last
                },
                settings: settings.unwrap_or_default(),
                error: None,
            },
            Err(error) => Self {
                reading: Parameters::default()
                    .read()
                    .expect("the defaults name a puzzle"),
                begin: Begin::Last,
                settings: settings.unwrap_or_default().projected(false),
                error: Some(error),
            },
        }
    }
}

pub fn playable(fields: &Fields) -> Result<ParsedPuzzle, FieldError> {
    let plain = fields.plain_puzzle()?;
    let parameters = plain.puzzle();
    match parameters.read() {
        Ok(reading) => match variants::unplayable(&reading.puzzle) {
            Some((field, why)) => Err(FieldError::new(field, why)),
            None => Ok(reading),
        },
        Err(error) if error.is_too_many_disks() => {
            let limit = variants::disk_limit(parameters.read_rules()?);
            Err(FieldError::new(error.parameter(), limit))
        }
        Err(error) => Err(error.into()),
    }
}
