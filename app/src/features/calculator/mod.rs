//! The calculator: its questions, and its answers in words.

mod formula;
mod numbers;
mod rate;
mod times;
pub mod view;

use hanoi::{Amount, Count, Rules, whole_number};

use crate::text::{counted, grouped};
use crate::urls::{FieldError, Fields};
use crate::variants;
pub use numbers::{brief, name, thousandths};
pub use rate::{PRESETS, RATE_UNITS, Rate};
pub use times::{UNITS, compared, duration};

/// What the calculator reads from its address.
pub const PARAMETERS: [&str; 8] = [
    "disks", "towers", "rules", "rate", "per", "player", "time", "unit",
];

/// What each field holds unless the address says otherwise.
const DEFAULTS: [(&str, &str); 4] = [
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
    pub rate: Result<Rate, FieldError>,
    pub seconds: Result<Amount, FieldError>,
}

impl Question {
    pub fn read(fields: &Fields) -> Self {
        let fields = filled_in(fields.clone());
        let text = |name: &str| fields.get(name);
        Self {
            rules: fields.puzzle().read_rules().map_err(FieldError::from),
            disks: read_disks(text("disks")).map_err(|why| FieldError::new("disks", why)),
            rate: Rate::read(text("rate"), text("per")),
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

    /// The page's title. It is made of parsed values only, since a title is not escaped.
    pub fn title(&self) -> Option<String> {
        let (count, rules) = (self.count()?, self.rules.clone().ok()?);
        let disks = counted(count.disks(), "disk") + &variants::suffix(rules);
        let moves = format!(
            "{} {}",
            brief(&count.moves(), 3),
            if count.moves() == 1.into() {
                "move"
            } else {
                "moves"
            }
        );
        Some(format!("Tower of Hanoi calculator: {disks}, in {moves}"))
    }

    /// The seconds that this many moves take.
    pub fn time_for(&self, moves: &Amount) -> Option<Amount> {
        self.rate.as_ref().ok()?.time_for(moves)
    }

    /// The most disks that can be finished in the time.
    pub fn finishable(&self) -> Option<Count> {
        let moves = self
            .rate
            .as_ref()
            .ok()?
            .moves_in(self.seconds.as_ref().ok()?)?;
        Count::within(self.rules.clone().ok()?, &moves)
    }
}

/// `fields` with a default in each blank, and the rate of the `player` if one is named.
pub fn filled_in(mut fields: Fields) -> Fields {
    if let Some(&(_, rate, per)) = PRESETS
        .iter()
        .find(|(name, ..)| *name == fields.get("player"))
    {
        fields.set("rate", rate);
        fields.set("per", per);
    }
    fields.set("player", "");
    for (name, text) in DEFAULTS {
        if fields.filled(name).is_none() {
            fields.set(name, text);
        }
    }
    fields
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
    fn a_rate_is_the_same_in_any_unit() {
        for rate in [
            "rate=0.5",
            "rate=30&per=minute",
            "rate=1800&per=Hours",
            "rate=2&per=move",
        ] {
            let question = ask(&format!("disks=10&time=2046&unit=seconds&{rate}"));
            assert_eq!(question.time_for(&1023.into()), Some(2046.into()), "{rate}");
            assert_eq!(question.finishable().unwrap().disks(), 10, "{rate}");
        }
        let question = ask("rate=1&per=minute&time=1023&unit=minutes");
        assert_eq!(question.finishable().unwrap().disks(), 10);
        assert_eq!(ask("per=week").errors()[0].field, "rate");
        assert_eq!(ask("rate=0&per=move").errors()[0].field, "rate");
    }

    #[test]
    fn each_bad_field_is_named() {
        let errors = ask("disks=1000000001&rate=0&unit=weeks&towers=9").errors();
        let names: Vec<_> = errors.iter().map(|error| error.field).collect();
        assert_eq!(names, ["towers", "disks", "rate", "time"]);
        assert_eq!(ask("disks=1e9&rate=1e-1000&time=1e1000").errors(), []);
    }
}
