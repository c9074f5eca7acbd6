//! The calculator: its questions, and its answers in words.

mod numbers;
mod times;
pub mod view;

use hanoi::{Amount, Count, Rules, whole_number};

use crate::text::grouped;
use crate::urls::{FieldError, Fields};
pub use numbers::{brief, name, thousandths};
pub use times::{UNITS, compared, duration};

/// What the calculator reads from its address.
pub const PARAMETERS: [&str; 6] = ["disks", "towers", "rules", "rate", "time", "unit"];

/// What each field holds unless the address says otherwise.
pub const DEFAULTS: [(&str, &str); 4] = [
    ("disks", "3"),
    ("rate", "1"),
    ("time", "1"),
    ("unit", "hours"),
];

pub const MAX_DISKS: u32 = 1_000_000_000;

/// Each part stands alone, so one bad field leaves the other answers showing.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub rules: Result<Rules, FieldError>,
    pub disks: Result<u32, FieldError>,
    /// Moves a second. It is never zero.
    pub rate: Result<Amount, FieldError>,
    pub seconds: Result<Amount, FieldError>,
}

impl Question {
    pub fn read(fields: &Fields) -> Self {
        let text = |name: &str| {
            let default = DEFAULTS.iter().find(|(other, _)| *other == name);
            fields
                .filled(name)
                .or(default.map(|(_, text)| *text))
                .unwrap_or_default()
        };
        Self {
            rules: fields.puzzle().read_rules().map_err(FieldError::from),
            disks: read_disks(text("disks")).map_err(|why| FieldError::new("disks", why)),
            rate: read_rate(text("rate")).map_err(|why| FieldError::new("rate", why)),
            seconds: read_time(text("time"), text("unit"))
                .map_err(|why| FieldError::new("time", why)),
        }
    }

    pub fn errors(&self) -> Vec<FieldError> {
        let Self {
            rules,
            disks,
            rate,
            seconds,
        } = self.clone();
        [rules.err(), disks.err(), rate.err(), seconds.err()]
            .into_iter()
            .flatten()
            .collect()
    }

    pub fn count(&self) -> Option<Count> {
        Some(Count::new(
            self.rules.clone().ok()?,
            self.disks.clone().ok()?,
        ))
    }

    /// The seconds that this many moves take.
    pub fn time_for(&self, moves: &Amount) -> Option<Amount> {
        moves.per(self.rate.as_ref().ok()?)
    }

    /// The most disks that can be finished in the time.
    pub fn finishable(&self) -> Option<Count> {
        let moves = self.seconds.as_ref().ok()?.times(self.rate.as_ref().ok()?);
        Count::within(self.rules.clone().ok()?, &moves)
    }
}

fn read_disks(text: &str) -> Result<u32, String> {
    match whole_number(text).map(u32::try_from) {
        Ok(Ok(disks @ ..=MAX_DISKS)) => Ok(disks),
        Err(error) if !error.is_too_long() => Err(error.to_string()),
        _ => Err(format!(
            "The calculator goes up to {} disks.",
            grouped(MAX_DISKS)
        )),
    }
}

fn read_rate(text: &str) -> Result<Amount, String> {
    match text.parse::<Amount>() {
        Ok(rate) if rate.is_zero() => Err("At no moves a second it would never end.".into()),
        read => read.map_err(|error| error.to_string()),
    }
}

fn read_time(text: &str, unit: &str) -> Result<Amount, String> {
    let time = text.parse::<Amount>().map_err(|error| error.to_string())?;
    let (_, seconds) = unit_named(unit).ok_or("Choose seconds, minutes, hours, days or years.")?;
    Ok(time.times(&Amount::from(seconds)))
}

pub fn unit_named(text: &str) -> Option<(&'static str, u128)> {
    let singular = text.trim().trim_end_matches(['s', 'S']);
    UNITS
        .into_iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(singular))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ask(query: &str) -> Question {
        Question::read(&Fields::from_query(query))
    }

    #[test]
    fn the_legend_takes_585_billion_years() {
        let question = ask("disks=64");
        let seconds = question
            .time_for(&question.count().unwrap().moves())
            .unwrap();
        assert_eq!(duration(&seconds), "about 585 billion years");
        assert_eq!(
            compared(&seconds).unwrap(),
            "about 42 times the age of the universe"
        );
    }

    #[test]
    fn the_reverse_is_exact_at_its_edges() {
        let disks = |query| ask(query).finishable().unwrap().disks();
        assert_eq!(disks("time=1023&unit=seconds"), 10);
        assert_eq!(disks("time=1022.9&unit=second"), 9);
        assert_eq!(disks("time=14&unit=seconds&rate=0,5"), 3);
        assert_eq!(disks("time=0"), 0);
        assert_eq!(disks("time=1&unit=Years"), 24);
    }

    #[test]
    fn each_bad_field_is_named() {
        let errors = ask("disks=1000000001&rate=0&unit=weeks&towers=9").errors();
        let names: Vec<_> = errors.iter().map(|error| error.field).collect();
        assert_eq!(names, ["towers", "disks", "rate", "time"]);
        assert_eq!(ask("disks=1e9&rate=1e-1000&time=1e1000").errors(), []);
    }
}
