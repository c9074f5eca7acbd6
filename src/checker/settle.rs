//! Filling in what is not known of the puzzle, from what the moves do.

use super::interpretation::{Interpretation, Trial};
use super::naming::Basis;
use super::note::Note;
use super::reader::{Entry, Label, MoveList};
use super::split::Ending;
use super::{Strictness, likeness};
use crate::notation::{Draft, ParameterError};
use crate::puzzle::{Disk, Position, Puzzle, Tower};

/// A shorter list that starts on another tower is more likely a mistake than another puzzle.
const MIN_MOVES_ELSEWHERE: usize = 3;

/// A list, played on the puzzle that it is taken to be for.
pub(super) struct Settled {
    pub interpretation: Interpretation,
    pub trial: Trial,
    /// Another puzzle would fit the moves about as well.
    pub is_guess: bool,
    pub notes: Vec<Note>,
}

/// Why a puzzle was chosen.
#[derive(Clone, Copy, PartialEq)]
enum Evidence {
    Rebuilt,
    Likeness,
    Nothing,
}

pub(super) fn settle(
    entries: &[Entry],
    list: &MoveList<'_>,
    given: &Draft,
    ending: Ending,
    strictness: Strictness,
) -> Result<Settled, ParameterError> {
    let (mut interpretation, mut trial) = Interpretation::best(entries, list, given, strictness)?;
    let (mut draft, mut notes) = (*given, Vec::new());
    if interpretation.naming.basis == Basis::Roles && !draft.names_goal() {
        let goal = [Tower::C, Tower::A]
            .into_iter()
            .find(|&tower| Some(tower) != draft.start_tower());
        draft = draft.with_goal(goal.unwrap_or(Tower::C));
        notes.extend(goal.map(Note::GoalNamed));
    }
    if let Some(elsewhere) = solved_from_elsewhere(entries, list, &interpretation, &trial, &draft) {
        (draft, interpretation, trial) = elsewhere;
    }

    // A list that breaks off may stop on a full stack by chance, so that does not settle its
    // puzzle.
    let needed = trial.largest.max(interpretation.disks);
    let rebuilt = trial.rebuilt(
        draft.disks().unwrap_or(needed),
        interpretation.puzzle.start(),
    );
    let is_short = ending.is_early() && draft.disks().is_none();
    let is_known = draft.disks().is_some() && draft.names_goal();
    let (puzzle, evidence) = match rebuilt.filter(|_| !is_short) {
        Some(tower) => {
            let aimed = if draft.names_goal() {
                draft
            } else {
                draft.with_goal(tower)
            };
            let puzzle = aimed.puzzle(draft.disks().unwrap_or(needed))?;
            let larger = (draft.disks().is_none())
                .then(|| likeness::larger(entries, &interpretation, &draft, &puzzle));
            larger
                .flatten()
                .map_or((puzzle, Evidence::Rebuilt), |larger| {
                    (larger, Evidence::Likeness)
                })
        }
        None => {
            let min_disks = if trial.stop.is_none() {
                needed + Disk::from(rebuilt.is_some())
            } else {
                1
            };
            let likeliest = (!is_known && !is_short)
                .then(|| likeness::likeliest(entries, &interpretation, &draft, min_disks));
            match likeliest.flatten() {
                Some(puzzle) => (puzzle, Evidence::Likeness),
                None => (
                    draft.puzzle(draft.disks().unwrap_or(guess(
                        entries,
                        needed.max(min_disks),
                        &draft,
                    )))?,
                    Evidence::Nothing,
                ),
            }
        }
    };
    notes.splice(
        0..0,
        explain(&puzzle, &draft, given, evidence, entries.is_empty()),
    );

    let interpretation = interpretation.on(puzzle);
    let has_sizes = || {
        entries.iter().fold(false, |has, entry| {
            has | matches!(entry.label(), Some(Label::Size(_)))
        })
    };
    if evidence == Evidence::Rebuilt && !has_sizes() {
        let towers = trial.position.towers().take(puzzle.disks().into());
        trial.position = Position::new(towers).expect("it has no more disks than the trial");
    } else if !is_known {
        trial = interpretation.play(entries);
    }
    let is_solved = trial.stop.is_none() && trial.position == *puzzle.goal();
    let is_goal_unknown = interpretation.naming.basis == Basis::Use && given.names_goal();
    // With the disks given, the usual goal stands unless the list sets out for another.
    let is_open = || {
        draft.disks().is_none()
            || likeness::heads_elsewhere(entries, &interpretation, &draft, &puzzle)
    };
    let is_guess = !is_solved
        && !entries.is_empty()
        && (evidence == Evidence::Nothing && !is_known && is_open() || is_goal_unknown);
    Ok(Settled {
        interpretation,
        trial,
        is_guess,
        notes,
    })
}

/// The puzzle that the moves solve from a tower other than the first, if no start or goal is given.
fn solved_from_elsewhere(
    entries: &[Entry],
    list: &MoveList<'_>,
    interpretation: &Interpretation,
    trial: &Trial,
    draft: &Draft,
) -> Option<(Draft, Interpretation, Trial)> {
    let is_free =
        !draft.names_start() && !draft.names_goal() && interpretation.naming.basis == Basis::Order;
    (is_free && trial.played == 0 && entries.len() >= MIN_MOVES_ELSEWHERE).then_some(())?;
    let draft = draft.with_start(interpretation.route(entries[0])?.0?);
    let (interpretation, trial) =
        Interpretation::best(entries, list, &draft, Strictness::Forgiving).ok()?;
    trial.rebuilt(
        draft.disks().unwrap_or(trial.largest),
        interpretation.puzzle.start(),
    )?;
    Some((draft, interpretation, trial))
}

/// The disks that the moves need, or that a perfect list of this length would have.
fn guess(entries: &[Entry], needed: Disk, draft: &Draft) -> Disk {
    let perfect = (entries.len() + 1)
        .is_power_of_two()
        .then(|| (entries.len() + 1).ilog2() as Disk);
    match entries.is_empty() {
        true => Draft::USUAL_DISKS,
        false => needed.max(perfect.unwrap_or(1)).min(draft.max_disks()),
    }
}

fn explain(
    puzzle: &Puzzle,
    draft: &Draft,
    given: &Draft,
    evidence: Evidence,
    is_empty: bool,
) -> Vec<Note> {
    let (disks, mut notes) = (puzzle.disks(), Vec::new());
    notes.extend(draft.disks().is_none().then_some(match evidence {
        _ if is_empty => Note::DisksUsual(disks),
        Evidence::Likeness => Note::DisksLikely(disks),
        Evidence::Rebuilt | Evidence::Nothing => Note::DisksNeeded(disks),
    }));
    let start = puzzle
        .start()
        .single_tower()
        .filter(|&start| Some(start) != given.start_tower());
    notes.extend(start.map(Note::StartElsewhere));
    let goal = puzzle.goal().single_tower().filter(|_| !draft.names_goal());
    notes.extend(goal.map(match evidence {
        Evidence::Rebuilt => Note::GoalRebuilt,
        Evidence::Likeness => Note::GoalLikely,
        Evidence::Nothing => Note::GoalUsual,
    }));
    notes
}
