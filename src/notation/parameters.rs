//! The five parameters that name a puzzle.

use super::position::{self, PositionError, Written};
use crate::words::{grouped, quoted};
use crate::{
    Amount, Count, Disk, MAX_COUNTED_DISKS, MAX_DISKS, NumberError, Position, Puzzle, PuzzleError,
    Rules, Solution, SolveError, Tower, whole_number,
};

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
    /// How many towers. From 3, the default, to 8.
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
    #[error(transparent)]
    NotACount(NumberError),
    #[error(
        "An exact count can’t have more than {} disks.",
        grouped(MAX_COUNTED_DISKS)
    )]
    TooManyToCount,
    #[error("This position has {found} disks, but the puzzle has {wanted}.")]
    WrongSize { found: Disk, wanted: Disk },
    #[error("A puzzle has 3 to 8 towers, not {0}.")]
    Towers(String),
    #[error("There are no rules called {0} here. Use classic, adjacent or cyclic.")]
    Rules(String),
    #[error("The {0} rules need 3 towers.")]
    NeedsThreeTowers(&'static str),
    #[error(transparent)]
    TooLarge(#[from] SolveError),
    #[error(transparent)]
    Position(#[from] PositionError),
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
}

impl From<SolveError> for ParameterError {
    fn from(error: SolveError) -> Self {
        Self::new("disks", error)
    }
}

impl ParameterError {
    /// The name of the parameter at fault.
    pub fn parameter(&self) -> &'static str {
        self.parameter
    }

    /// Whether the only fault is more disks than a puzzle can have, for callers with a lower limit.
    pub fn is_too_many_disks(&self) -> bool {
        matches!(
            self.cause,
            Cause::Puzzle(PuzzleError::TooManyDisks | PuzzleError::TooManyForRules(_))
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
    /// What they are called in links, in JSON and on the command line.
    pub const NAMES: [&'static str; 5] = ["disks", "from", "to", "towers", "rules"];

    /// The puzzle they name.
    pub fn read(&self) -> Result<Reading, ParameterError> {
        let draft = self.draft()?;
        Ok(Reading {
            puzzle: draft.puzzle(draft.disks().unwrap_or(Draft::USUAL_DISKS))?,
            notes: draft.notes(),
        })
    }

    /// The fewest moves known to solve the puzzle they name, and whether it is proved that none are
    /// fewer. From one full stack to another, it may have up to [`MAX_COUNTED_DISKS`].
    ///
    /// ```
    /// # use hanoi::Parameters;
    /// let typed = Parameters { disks: "1,000", ..Parameters::default() };
    /// assert_eq!(typed.count()?.0.to_string().len(), 302);
    /// # Ok::<(), hanoi::ParameterError>(())
    /// ```
    pub fn count(&self) -> Result<(Amount, bool), ParameterError> {
        let ends = Self { disks: "", ..*self }.draft()?;
        let disks = self
            .read_disks()?
            .filter(|&disks| disks > ends.rules.most_disks().into());
        let Some(disks) = disks.filter(|_| ends.disks().is_none()) else {
            let solution = Solution::of(&self.read()?.puzzle)?;
            return Ok((solution.len().into(), solution.is_proved()));
        };
        let model = ends.puzzle(1)?;
        let (from, to) = (model.start().tower_of(1), model.goal().tower_of(1));
        match disks.try_into() {
            Ok(..=MAX_COUNTED_DISKS) if from == to => Ok((0.into(), true)),
            Ok(disks @ ..=MAX_COUNTED_DISKS) => {
                let count = Count::between(model.rules(), disks, from, to);
                Ok((count.moves(), count.is_proved()))
            }
            _ => Err(ParameterError::new("disks", Cause::TooManyToCount)),
        }
    }

    pub(crate) fn draft(&self) -> Result<Draft, ParameterError> {
        let rules = self.read_rules()?;
        let count = match self.read_disks()?.map(Disk::try_from) {
            None => None,
            Some(Ok(disks)) if disks <= rules.most_disks() => Some(disks),
            Some(_) if rules.most_disks() < MAX_DISKS => {
                return Err(ParameterError::new(
                    "disks",
                    PuzzleError::TooManyForRules(rules),
                ));
            }
            Some(_) => return Err(ParameterError::new("disks", PuzzleError::TooManyDisks)),
        };
        Ok(Draft {
            rules,
            count,
            from: End::read("from", self.from, Tower::A)?,
            to: End::read("to", self.to, rules.last_tower())?,
            names_goal: filled(self.to).is_some(),
        })
    }

    /// The rules that `towers` and `rules` name, whatever the other three hold.
    pub fn read_rules(&self) -> Result<Rules, ParameterError> {
        let usual = Rules::CLASSIC;
        let tower_count = match filled(self.towers) {
            None => usual.tower_count(),
            Some(text) => (text.parse().ok())
                .filter(|&count| Rules::named(count, usual.name()).is_some())
                .ok_or_else(|| ParameterError::new("towers", Cause::Towers(quoted(text))))?,
        };
        let name = filled(self.rules).unwrap_or(usual.name());
        let cause = || match Rules::named(3, name) {
            Some(rules) => Cause::NeedsThreeTowers(rules.name()),
            None => Cause::Rules(quoted(name)),
        };
        Rules::named(tower_count, name).ok_or_else(|| ParameterError::new("rules", cause()))
    }

    fn read_disks(&self) -> Result<Option<u128>, ParameterError> {
        match filled(self.disks).map(whole_number).transpose() {
            Err(error) if error.is_too_long() => Ok(Some(u128::MAX)),
            read => read.map_err(|error| ParameterError::new("disks", Cause::NotACount(error))),
        }
    }
}

/// Parameters that have been read, before the number of disks is settled.
#[derive(Clone, Copy)]
pub(crate) struct Draft {
    rules: Rules,
    count: Option<Disk>,
    from: End,
    to: End,
    names_goal: bool,
}

impl Draft {
    pub const USUAL_DISKS: Disk = 3;

    /// How many disks the parameters give or show.
    pub fn disks(&self) -> Option<Disk> {
        self.count.or(self.from.disks()).or(self.to.disks())
    }

    pub fn most_disks(&self) -> Disk {
        self.rules.most_disks()
    }

    pub fn names_goal(&self) -> bool {
        self.names_goal
    }

    pub fn with_goal(mut self, tower: Tower) -> Self {
        self.to.written = Written::Whole(tower);
        self
    }

    pub fn puzzle(&self, disks: Disk) -> Result<Puzzle, ParameterError> {
        let start = self.from.position(disks, self.rules)?;
        let goal = self.to.position(disks, self.rules)?;
        Puzzle::new(self.rules, start, goal).map_err(|error| ParameterError::new("disks", error))
    }

    pub fn notes(&self) -> Vec<String> {
        (self
            .from
            .note("start")
            .into_iter()
            .chain(self.to.note("goal")))
        .collect()
    }
}

fn filled(text: &str) -> Option<&str> {
    Some(text.trim()).filter(|text| !text.is_empty())
}

/// The start or the goal.
#[derive(Clone, Copy)]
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
