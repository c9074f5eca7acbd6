//! Judging a list of moves that a person, a program or a chatbot wrote.
//!
//! [`check`] works out whatever its parameters leave blank. [`check_strictly`] guesses nothing, and
//! [`check_puzzle`] is for a puzzle that is known. A [`Mark`] is a row in a table of verdicts.
//!
//! Everything prints as English. To say it in other words, use [`Verdict::summary`],
//! [`Verdict::list_notes`] and [`ReadError::cause`].

mod detour;
mod doubts;
mod headings;
mod interpretation;
#[cfg(feature = "serde")]
mod json;
mod judge;
mod likeness;
mod marks;
mod naming;
mod note;
mod numbering;
mod settle;
mod split;
mod verdict;

pub use marks::Mark;
pub use note::Note;
pub use verdict::{Fault, Outcome, Summary, Verdict};

use crate::notation::{Draft, ParameterError, Parameters, ReadError};
use crate::puzzle::Puzzle;
use crate::solver::{GLOBAL_CACHE, SolverCache};
use judge::judge;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Strictness {
    Forgiving,
    Strict,
}

/// Why there is no verdict.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CheckError {
    /// The parameters name no puzzle.
    #[error(transparent)]
    Puzzle(#[from] ParameterError),
    /// The text is not a list of moves.
    #[error(transparent)]
    Unreadable(#[from] ReadError),
}

/// Reads the moves in `text` and plays them. What the parameters leave blank is taken from the
/// list's heading, or else from what its moves do, and the verdict's notes say how.
///
/// ```
/// # use hanoi::{Outcome, Parameters, check};
/// let verdict = check(&Parameters::default(), "1 → 2\n1 → 3\n2 → 3")?;
/// assert_eq!(verdict.outcome(), Outcome::Solved);
/// assert_eq!(verdict.puzzle.disks(), 2);
/// # Ok::<(), hanoi::CheckError>(())
/// ```
pub fn check(parameters: &Parameters<'_>, text: &str) -> Result<Verdict, CheckError> {
    check_with_cache(parameters, text, &GLOBAL_CACHE)
}

/// [`check`], with `cache` in place of the [global one](crate::solver#caching).
pub fn check_with_cache(
    parameters: &Parameters<'_>,
    text: &str,
    cache: &SolverCache,
) -> Result<Verdict, CheckError> {
    judge(&parameters.draft()?, text, Strictness::Forgiving, cache)
}

/// Takes nothing on trust. What the parameters leave blank has its usual default, disks count from
/// 1 for the smallest, and towers from A or 1.
///
/// ```
/// # use hanoi::{Outcome, Parameters, SolverCache, checker::check_strictly};
/// let verdict = check_strictly(&Parameters::default(), "AB AC BC", &SolverCache::default())?;
/// assert_eq!((verdict.outcome(), verdict.puzzle.disks()), (Outcome::Unfinished, 3));
/// # Ok::<(), hanoi::CheckError>(())
/// ```
pub fn check_strictly(
    parameters: &Parameters<'_>,
    text: &str,
    cache: &SolverCache,
) -> Result<Verdict, CheckError> {
    let draft = parameters.draft()?;
    let mut verdict = judge(&draft.settled(), text, Strictness::Strict, cache)?;
    let usual = (draft.disks().is_none()).then_some(Note::DisksUsual(Draft::USUAL_DISKS));
    verdict.notes.extend(usual.as_ref().map(Note::to_string));
    verdict.list_notes.extend(usual);
    Ok(verdict)
}

/// Reads the moves in `text` and plays them on `puzzle`. The error is always
/// [`Unreadable`](CheckError::Unreadable).
///
/// ```
/// # use hanoi::{Outcome, Puzzle, SolverCache, checker::check_puzzle};
/// let verdict = check_puzzle(&Puzzle::standard(3)?, "AB AC BC", &SolverCache::default())?;
/// assert_eq!(verdict.outcome(), Outcome::Unfinished);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn check_puzzle(
    puzzle: &Puzzle,
    text: &str,
    cache: &SolverCache,
) -> Result<Verdict, CheckError> {
    judge(&Draft::exact(puzzle), text, Strictness::Forgiving, cache)
}
