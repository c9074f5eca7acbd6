//! Judging a list of moves that a person, a program or a chatbot wrote.
//!
//! [`check`] works out from the moves whatever its parameters leave blank. [`check_puzzle`] is for
//! a puzzle that is known.

mod detour;
mod interpretation;
#[cfg(feature = "serde")]
mod json;
mod verdict;

pub use verdict::{Fault, Outcome, Verdict};

use crate::notation;
use crate::notation::{Draft, Naming, ParameterError, Parameters, ReadError};
use crate::puzzle::{Disk, IllegalMove, Move, Position, Puzzle, Tower};
use crate::solver::{GLOBAL_CACHE, Solution, SolverCache};
use crate::words::counted;
use interpretation::{Interpretation, Trial};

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

/// Reads the moves in `text` and plays them. A blank `disks` is the fewest that the list needs,
/// and a blank `to` is the tower on which it rebuilds the stack, if there is one.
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
    judge(&parameters.draft()?, text, cache)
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
    judge(&Draft::exact(puzzle), text, cache)
}

fn judge(draft: &Draft, text: &str, cache: &SolverCache) -> Result<Verdict, CheckError> {
    let given = draft.puzzle(draft.disks().unwrap_or(1))?;
    let list = notation::read_moves(text)?;
    let namings = Naming::all_for(&list, given.rules(), roles(&given))?;
    let (reading, trial) = Interpretation::best(&list, &namings, draft)?;

    let mut notes = draft.notes();
    notes.extend(list.notes.iter().cloned().chain(reading.notes()));
    let puzzle = settle(draft, &trial, &mut notes)?;
    let position = Position::new(trial.position.towers().take(puzzle.disks().into()));
    let position = position.expect("it has no more disks than the trial");
    let moves: Vec<Move> = reading.legal_moves(&list, &trial);
    let starts_elsewhere = matches!(trial.refusal, Some((_, IllegalMove::EmptyTower(_))));
    if starts_elsewhere && moves.is_empty() && !draft.names_start() {
        notes.push("No start was given, so every disk starts on A.".into());
    }
    let (solver, formula) = (cache.solver(&puzzle).ok(), Solution::by_formula(&puzzle));
    if solver.is_none() {
        notes.push("This puzzle is too large to search, so detours are not looked for.".into());
    }
    let distance = |position| solver.as_ref().map(|solver| solver.distance(position));
    Ok(Verdict {
        minimum: distance(puzzle.start()).or(formula.as_ref().map(Solution::len)),
        is_proved: solver.is_some() || formula.is_some_and(|formula| formula.is_proved()),
        remaining: distance(&position),
        first_detour: solver
            .as_ref()
            .and_then(|solver| detour::first(solver, &puzzle, &moves)),
        fault: trial.refusal.map(|(action, why)| Fault {
            number: moves.len() + 1,
            line: list.line_of(moves.len()),
            action,
            why,
        }),
        puzzle,
        position,
        moves,
        notes,
    })
}

/// The source, the auxiliary and the destination.
fn roles(puzzle: &Puzzle) -> [Tower; 3] {
    let tower = |end: &Position| end.single_tower().filter(|&tower| tower <= Tower::C);
    let source = tower(puzzle.start()).unwrap_or(Tower::A);
    let destination = (tower(puzzle.goal()).into_iter().chain([Tower::C, Tower::A]))
        .find(|&tower| tower != source)
        .expect("the source is not both A and C");
    [source, source.spare(destination), destination]
}

/// Fills in what the parameters left blank, from what the list did.
fn settle(draft: &Draft, trial: &Trial, notes: &mut Vec<String>) -> Result<Puzzle, ParameterError> {
    let disks: Disk = draft
        .disks()
        .or(trial.disks_needed)
        .unwrap_or(Draft::USUAL_DISKS);
    if draft.disks().is_none() {
        let why = match trial.disks_needed {
            Some(_) => "the fewest that these moves need",
            None => "the usual number",
        };
        notes.push(format!("Checked with {}, {why}.", counted(disks, "disk")));
    }
    let puzzle = draft.puzzle(disks)?;
    if draft.names_goal() {
        return Ok(puzzle);
    }
    let mut towers = trial.position.towers().take(disks.into());
    let rebuilt = (towers.next())
        .filter(|&tower| towers.all(|other| other == tower))
        .filter(|&tower| Some(tower) != puzzle.start().single_tower());
    let goal = rebuilt.unwrap_or(puzzle.rules().last_tower());
    notes.push(match rebuilt {
        Some(_) => format!("The goal is taken to be {goal}, where the moves rebuild the stack."),
        None => format!("The goal is taken to be {goal}, the last tower."),
    });
    draft.with_goal(goal).puzzle(disks)
}
