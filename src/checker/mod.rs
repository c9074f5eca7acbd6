//! Judging a list of moves that a person, a program or a chatbot wrote.
//!
//! [`check_parameters`] is for a puzzle that someone typed, perhaps in part, and [`check_puzzle`]
//! for one that is known. [`check`] is the short way to judge one list. An [`Exercise`] judges several
//! files against one puzzle, and a [`Mark`] is a row in their table.
//!
//! Everything prints as English. To say it in other words, use [`Verdict::summary`],
//! [`Verdict::notes`] and [`ReadError::cause`].

mod decode;
mod detour;
mod diagnosis;
mod doubts;
mod exercise;
mod headings;
mod interpretation;
#[cfg(feature = "serde")]
mod json;
mod judge;
mod marks;
mod naming;
mod note;
mod numbering;
mod reader;
mod settle;
mod split;
mod verdict;

pub use decode::decode;
pub use exercise::{Exercise, ExerciseError};
pub use marks::Mark;
pub use note::Note;
pub use reader::{ReadCause, ReadError, TowerLabel, line_of, lines};
pub use verdict::{Fault, Outcome, Summary, Verdict, end_in_brief, puzzle_in_words};

use crate::notation::{Draft, ParameterError, Parameters};
use crate::puzzle::Puzzle;
use crate::solver::SolverCache;
use judge::judge;

/// How much the checker may work out for itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strictness {
    /// What the parameters leave blank is taken from the list's heading, or else from what its
    /// moves do, and the verdict's notes say how.
    Forgiving,
    /// What the parameters leave blank has its usual default, disks count from 1 for the smallest,
    /// and towers from A or 1.
    Strict,
}

impl Strictness {
    /// The strictness that a flag or a checkbox asks for.
    pub fn strict_if(is_strict: bool) -> Self {
        if is_strict {
            Self::Strict
        } else {
            Self::Forgiving
        }
    }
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

/// Reads the moves in `text` and plays them, [working out](Strictness::Forgiving) what the
/// parameters leave blank.
///
/// ```
/// # use hanoi::{Outcome, Parameters, check};
/// let verdict = check(&Parameters::default(), "1 → 2\n1 → 3\n2 → 3")?;
/// assert_eq!(verdict.outcome(), Outcome::Solved);
/// assert_eq!(verdict.puzzle.disks(), 2);
/// # Ok::<(), hanoi::checker::CheckError>(())
/// ```
pub fn check(parameters: &Parameters<'_>, text: &str) -> Result<Verdict, CheckError> {
    check_parameters(
        parameters,
        text,
        Strictness::Forgiving,
        &SolverCache::default(),
    )
}

/// Reads the moves in `text` and plays them on the puzzle that `parameters` name. With one `cache`
/// for many lists, each puzzle is [searched](crate::solver#caching) once.
///
/// ```
/// # use hanoi::{Outcome, Parameters, SolverCache, checker::{Strictness, check_parameters}};
/// let (parameters, cache) = (Parameters::default(), SolverCache::default());
/// let verdict = check_parameters(&parameters, "AB AC BC", Strictness::Strict, &cache)?;
/// assert_eq!((verdict.outcome(), verdict.puzzle.disks()), (Outcome::Unfinished, 3));
/// # Ok::<(), hanoi::checker::CheckError>(())
/// ```
pub fn check_parameters(
    parameters: &Parameters<'_>,
    text: &str,
    strictness: Strictness,
    cache: &SolverCache,
) -> Result<Verdict, CheckError> {
    judge_as(&parameters.draft()?, text, strictness, cache)
}

fn judge_as(
    draft: &Draft,
    text: &str,
    strictness: Strictness,
    cache: &SolverCache,
) -> Result<Verdict, CheckError> {
    if strictness == Strictness::Forgiving {
        return judge(draft, text, strictness, cache);
    }
    let mut verdict = judge(&draft.settled(), text, strictness, cache)?;
    let usual = (draft.disks().is_none()).then_some(Note::DisksUsual(Draft::USUAL_DISKS));
    verdict.notes.extend(usual);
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
