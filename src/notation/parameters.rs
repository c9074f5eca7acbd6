//! The five parameters that name a puzzle.

use super::position::{self, PositionError, Written};
use crate::{Disk, MAX_DISKS, Position, Puzzle, PuzzleError, Rules, Tower};

const DEFAULT_DISKS: Disk = 3;

/// A puzzle as someone typed it. A blank parameter takes its default.
///
/// ```
/// # use hanoi::Parameters;
/// let typed = Parameters { from: "A: 3 2 | C: 1", to: "b", ..Parameters::default() };
/// assert_eq!(typed.read()?.puzzle.key(), "classic-3-CAA-BBB");
/// # Ok::<(), hanoi::ParameterError>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Parameters<'a> {
    /// How many disks: by default as many as `from` or `to` shows, or else 3.
    pub disks: &'a str,
    /// The start: a position, or one letter for a full stack. By default A.
    pub from: &'a str,
    /// The goal, written the same way. By default the last tower.
    pub to: &'a str,
    /// How many towers. By default 3.
    pub towers: &'a str,
    /// The [name](Rules::name) of the rules. By default `classic`.
    pub rules: &'a str,
}

/// The puzzle that some [`Parameters`] name.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// A sentence for each choice that had to be made in reading it.
    pub notes: Vec<String>,
}

/// Why some [`Parameters`] name no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct ParameterError {
    parameter: &'static str,
    cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Cause {
    #[error("“{0}” is not a number of disks. Use a whole number, like 5.")]
    NotACount(String),
    #[error("This position has {found} disks, but the puzzle has {wanted}.")]
    WrongSize { found: Disk, wanted: Disk },
    #[error("The puzzle has 3 towers, not “{0}”.")]
    Towers(String),
    #[error("There are no rules called “{0}” here. Use “classic”.")]
    Rules(String),
    #[error(transparent)]
    Position(#[from] PositionError),
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
}

impl ParameterError {
    /// The name of the parameter at fault.
    pub fn parameter(&self) -> &'static str {
        self.parameter
    }

    /// Whether the only fault is more than [`MAX_DISKS`] disks, for callers with a lower limit.
    pub fn is_too_many_disks(&self) -> bool {
        matches!(
            self.cause,
            Cause::Puzzle(PuzzleError::TooManyDisks)
                | Cause::Position(PositionError::Impossible(PuzzleError::TooManyDisks))
        )
    }

    fn new(parameter: &'static str, cause: impl Into<Cause>) -> Self {
        Self {
            parameter,
            cause: cause.into(),
        }
    }
}

impl Parameters<'_> {
    /// The puzzle they name.
    pub fn read(&self) -> Result<Reading, ParameterError> {
        let rules = self.read_rules()?;
        let count = self.read_disks()?;
        let from = End::read("from", self.from, Tower::A)?;
        let to = End::read("to", self.to, rules.last_tower())?;
        let disks = (count.or(from.disks()).or(to.disks())).unwrap_or(DEFAULT_DISKS);
        let (start, goal) = (from.position(disks, rules)?, to.position(disks, rules)?);
        Ok(Reading {
            puzzle: Puzzle::new(rules, start, goal).map_err(|e| ParameterError::new("to", e))?,
            notes: from
                .note("start")
                .into_iter()
                .chain(to.note("goal"))
                .collect(),
        })
    }

    fn read_rules(&self) -> Result<Rules, ParameterError> {
        let usual = Rules::CLASSIC;
        let tower_count = match filled(self.towers) {
            None => usual.tower_count(),
            Some(text) => (text.parse().ok())
                .filter(|&count| Rules::named(count, usual.name()).is_some())
                .ok_or_else(|| ParameterError::new("towers", Cause::Towers(text.into())))?,
        };
        let name = filled(self.rules).unwrap_or(usual.name());
        Rules::named(tower_count, name)
            .ok_or_else(|| ParameterError::new("rules", Cause::Rules(name.into())))
    }

    fn read_disks(&self) -> Result<Option<Disk>, ParameterError> {
        let Some(text) = filled(self.disks) else {
            return Ok(None);
        };
        let cause = match text.parse() {
            Ok(disks @ ..=MAX_DISKS) => return Ok(Some(disks)),
            _ if text.bytes().all(|byte| byte.is_ascii_digit()) => PuzzleError::TooManyDisks.into(),
            _ => Cause::NotACount(text.into()),
        };
        Err(ParameterError::new("disks", cause))
    }
}

fn filled(text: &str) -> Option<&str> {
    Some(text.trim()).filter(|text| !text.is_empty())
}

/// The start or the goal, before the number of disks is settled.
struct End {
    parameter: &'static str,
    written: Written,
}

impl End {
    fn read(parameter: &'static str, text: &str, default: Tower) -> Result<Self, ParameterError> {
        let written = filled(text)
            .map_or(Ok(Written::Whole(default)), position::read)
            .map_err(|error| ParameterError::new(parameter, error))?;
        Ok(Self { parameter, written })
    }

    fn disks(&self) -> Option<Disk> {
        match self.written {
            Written::Whole(_) => None,
            Written::Exact { position, .. } => Some(position.disks()),
        }
    }

    fn position(&self, wanted: Disk, rules: Rules) -> Result<Position, ParameterError> {
        let fault = |cause: Cause| ParameterError::new(self.parameter, cause);
        let position = match self.written {
            Written::Whole(tower) => {
                Position::stacked(wanted, tower).map_err(|e| fault(e.into()))?
            }
            Written::Exact { position, .. } => position,
        };
        let found = position.disks();
        match position.towers().find(|&tower| !rules.has(tower)) {
            Some(tower) => Err(fault(PuzzleError::NoSuchTower(tower).into())),
            None if found != wanted => Err(fault(Cause::WrongSize { found, wanted })),
            None => Ok(position),
        }
    }

    fn note(&self, name: &str) -> Option<String> {
        matches!(
            self.written,
            Written::Exact {
                top_first: true,
                ..
            }
        )
        .then(|| {
            format!("The {name} lists small disks first, so each stack was read from the top down.")
        })
    }
}
