//! Several files that answer one puzzle.

use super::{CheckError, Outcome, Strictness, Verdict, judge_as};
use crate::notation::{Draft, ParameterError, Parameters};
use crate::puzzle::Puzzle;
use crate::solver::SolverCache;

/// The one puzzle that a class's files are judged against.
///
/// ```
/// # use hanoi::{Outcome, Parameters, SolverCache, checker::{Exercise, Strictness}};
/// let (files, cache) = (["AB AC BC", "1 2, 1 3, 2 3", "AC AB CB"], SolverCache::default());
/// let exercise = Exercise::new(&Parameters::default(), Strictness::Forgiving, files, &cache)?;
/// let verdict = exercise.check(files[2], &cache)?;
/// assert_eq!(verdict.outcome(), Outcome::Unfinished);
/// assert_eq!(verdict.solves_instead.unwrap().key(), "classic-3-AA-BB");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Exercise {
    puzzle: Puzzle,
    strictness: Strictness,
}

/// Why some files are not one exercise.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ExerciseError {
    /// The parameters name no puzzle.
    #[error(transparent)]
    Puzzle(#[from] ParameterError),
    /// The parameters leave the puzzle open, and so do the files.
    #[error("No one puzzle is attempted by over half of these files. Give the disks and the goal.")]
    NoMajority,
}

impl Exercise {
    /// What `parameters` leave blank comes from the puzzle that over half of the `texts` attempt.
    /// Those with no moves to read have no say.
    pub fn new(
        parameters: &Parameters<'_>,
        strictness: Strictness,
        texts: impl IntoIterator<Item = impl AsRef<str>>,
        cache: &SolverCache,
    ) -> Result<Self, ExerciseError> {
        let (draft, usual) = (parameters.draft()?, parameters.read()?.puzzle);
        let is_given = draft.disks().is_some() && draft.names_goal();
        let puzzle = match strictness == Strictness::Strict || is_given {
            true => usual,
            false => {
                let verdicts = (texts.into_iter())
                    .filter_map(|text| judge_as(&draft, text.as_ref(), strictness, cache).ok());
                let attempts = verdicts.filter(|it| !it.moves.is_empty() || it.fault.is_some());
                let attempts: Vec<_> = attempts.map(|it| (it.puzzle, it.is_guess)).collect();
                match attempts.is_empty() {
                    true => usual,
                    false => majority(&attempts).ok_or(ExerciseError::NoMajority)?,
                }
            }
        };
        Ok(Self { puzzle, strictness })
    }

    /// Its puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The verdict on one file.
    pub fn check(&self, text: &str, cache: &SolverCache) -> Result<Verdict, CheckError> {
        let draft = Draft::exact(&self.puzzle);
        let mut verdict = judge_as(&draft, text, self.strictness, cache)?;
        if verdict.outcome() != Outcome::Solved {
            let alone = judge_as(&draft.unplaced(), text, Strictness::Forgiving, cache).ok();
            let solved = alone.filter(|alone| alone.outcome() == Outcome::Solved);
            verdict.solves_instead = solved.map(|it| it.puzzle).filter(|&it| it != self.puzzle);
        }
        Ok(verdict)
    }
}

/// Each attempt is a puzzle, and whether that is only a guess. A guess has the fewest disks that its
/// moves need, so it goes with any puzzle that has as many.
fn majority(attempts: &[(Puzzle, bool)]) -> Option<Puzzle> {
    let has_majority = |puzzle: &Puzzle| {
        let fits = |(other, is_guess): &&(Puzzle, bool)| {
            other == puzzle || *is_guess && other.disks() <= puzzle.disks()
        };
        2 * attempts.iter().filter(fits).count() > attempts.len()
    };
    let sure = attempts.iter().filter(|(_, is_guess)| !is_guess);
    let mut found = sure.map(|&(puzzle, _)| puzzle).filter(has_majority);
    found
        .next()
        .filter(|first| found.all(|other| other == *first))
}
