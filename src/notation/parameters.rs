//! The five parameters that name a puzzle.

use super::draft::Draft;
use super::parameter_error::{ParameterCause, ParameterError};
use super::parameter_note::ParameterNote;
use super::whole_number;
use super::width::narrowed;
use crate::count::{Amount, Count, MAX_COUNTED_DISKS};
use crate::puzzle::{Disk, MAX_DISKS, Puzzle, PuzzleError, Rules};
use crate::solver::SolverCache;

/// A puzzle as someone typed it. A blank parameter takes its default.
///
/// ```
/// # use hanoi::Parameters;
/// let typed = Parameters { from: "A: 3 2 | C: 1", to: "b", ..Parameters::default() };
/// assert_eq!(typed.read()?.puzzle.key(), "classic-3-CAA-BBB");
/// # Ok::<(), hanoi::notation::ParameterError>(())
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
pub struct ParsedPuzzle {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Each choice that had to be made in reading it.
    pub notes: Vec<ParameterNote>,
}

impl Parameters<'_> {
    /// What they are called in links, in JSON and on the command line.
    pub const NAMES: [&'static str; 5] = ["disks", "from", "to", "towers", "rules"];

    /// The puzzle they name.
    pub fn read(&self) -> Result<ParsedPuzzle, ParameterError> {
        let draft = self.draft()?;
        Ok(ParsedPuzzle {
            puzzle: draft.puzzle(draft.disks().unwrap_or(Draft::USUAL_DISKS))?,
            notes: draft.notes().collect(),
        })
    }

    /// The fewest moves known to solve the puzzle they name, and whether it is proved that none are
    /// fewer. From one full stack to another, it may have up to [`MAX_COUNTED_DISKS`].
    ///
    /// ```
    /// # use hanoi::{Parameters, SolverCache};
    /// let typed = Parameters { disks: "1,000", ..Parameters::default() };
    /// assert_eq!(typed.count(&SolverCache::default())?.0.to_string().len(), 302);
    /// # Ok::<(), hanoi::notation::ParameterError>(())
    /// ```
    pub fn count(&self, cache: &SolverCache) -> Result<(Amount, bool), ParameterError> {
        let ends = Self { disks: "", ..*self }.draft()?;
        let disks = self
            .read_disks()?
            .filter(|&disks| disks > ends.max_disks().into());
        let Some(disks) = disks.filter(|_| ends.disks().is_none()) else {
            let solution = cache.solution(&self.read()?.puzzle)?;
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
            _ => Err(ParameterError::new("disks", ParameterCause::TooManyToCount)),
        }
    }

    pub(crate) fn draft(&self) -> Result<Draft, ParameterError> {
        let rules = self.read_rules()?;
        let count = match self.read_disks()?.map(Disk::try_from) {
            None => None,
            Some(Ok(disks)) if disks <= rules.max_disks() => Some(disks),
            Some(_) if rules.max_disks() < MAX_DISKS => {
                return Err(ParameterError::new(
                    "disks",
                    PuzzleError::TooManyForRules(rules),
                ));
            }
            Some(_) => return Err(ParameterError::new("disks", PuzzleError::TooManyDisks)),
        };
        Draft::new(rules, count, filled(self.from), filled(self.to))
    }

    /// The rules that `towers` and `rules` name, whatever the other three hold.
    pub fn read_rules(&self) -> Result<Rules, ParameterError> {
        let usual = Rules::CLASSIC;
        let tower_count = match filled(self.towers) {
            None => usual.tower_count(),
            Some(text) => (narrowed(text).parse().ok())
                .filter(|&count| Rules::with_towers(count).is_some())
                .ok_or_else(|| {
                    ParameterError::new("towers", ParameterCause::Towers(text.into()))
                })?,
        };
        let name = filled(self.rules).unwrap_or(usual.name());
        let cause = || match Rules::named(3, name) {
            Some(rules) => ParameterCause::NeedsThreeTowers(rules),
            None => ParameterCause::Rules(name.into()),
        };
        Rules::named(tower_count, name).ok_or_else(|| ParameterError::new("rules", cause()))
    }

    fn read_disks(&self) -> Result<Option<u128>, ParameterError> {
        match filled(self.disks).map(whole_number).transpose() {
            Err(error) if error.is_too_long() => Ok(Some(u128::MAX)),
            read => {
                read.map_err(|error| ParameterError::new("disks", ParameterCause::NotACount(error)))
            }
        }
    }
}

fn filled(text: &str) -> Option<&str> {
    Some(text.trim()).filter(|text| !text.is_empty())
}
