//! Filling in what is not known of the puzzle: from a whole list's moves, or else as is usual.

use super::Strictness;
use super::interpretation::{Interpretation, Trial};
use super::naming::Basis;
use super::note::Note;
use super::reader::{Entry, MoveList};
use super::split::{MIN_MOVES, Part};
use crate::notation::{Draft, ParameterError};
use crate::puzzle::{Disk, Position, Tower};
use crate::solver::Solution;

/// A list, played on the puzzle that it is taken to be for.
pub(super) struct Settled {
    pub interpretation: Interpretation,
    pub trial: Trial,
    /// All that was known of the puzzle before the moves were played.
    pub draft: Draft,
    /// Another puzzle would fit the moves about as well.
    pub is_guess: bool,
    pub notes: Vec<Note>,
}

impl Settled {
    pub fn is_at_goal(&self) -> bool {
        self.trial.stop.is_none() && self.trial.position == *self.interpretation.puzzle.goal()
    }
}

pub(super) fn settle(
    list: &MoveList<'_>,
    part: &Part<'_>,
    given: &Draft,
    strictness: Strictness,
) -> Result<Settled, ParameterError> {
    let (entries, is_whole) = (&list.entries[part.moves.clone()], !part.ending.is_early());
    let (mut interpretation, mut trial) = Interpretation::best(entries, list, given, strictness)?;
    let (mut draft, mut notes, basis) = (*given, Vec::new(), interpretation.naming.basis);
    if basis == Basis::Roles && !draft.names_goal() {
        let goal = if draft.start_tower() == Some(Tower::C) {
            Tower::A
        } else {
            Tower::C
        };
        draft = draft.with_goal(goal);
        notes.push(Note::GoalNamed(goal));
    }
    // Only a list that carries a whole stack from there may start on another tower.
    let is_free = !draft.names_start() && !draft.names_goal() && basis == Basis::Order;
    if is_free
        && is_whole
        && trial.played == 0
        && entries.len() >= MIN_MOVES
        && let Some((Some(start), _)) = interpretation.route(entries[0])
        && let (other, played) =
            Interpretation::best(entries, list, &draft.with_start(start), strictness)?
        && played
            .rebuilt(
                draft.disks().unwrap_or(played.largest),
                other.puzzle.start(),
            )
            .is_some()
    {
        (draft, interpretation, trial) = (draft.with_start(start), other, played);
        notes.push(Note::StartElsewhere(start));
    }

    // A list that breaks off may stop on a full stack by chance, so that settles nothing.
    let needed = draft
        .disks()
        .unwrap_or(trial.largest.max(interpretation.disks));
    let rebuilt = (trial.rebuilt(needed, interpretation.puzzle.start())).filter(|_| is_whole);
    let perfect = (entries.len() + 1)
        .is_power_of_two()
        .then(|| (entries.len() + 1).ilog2() as Disk);
    let disks = match rebuilt {
        _ if draft.disks().is_some() => needed,
        _ if entries.is_empty() => Draft::USUAL_DISKS,
        Some(_) => needed,
        None => needed.max(perfect.unwrap_or(1)).min(draft.max_disks()),
    };
    let aimed = rebuilt
        .filter(|_| !draft.names_goal())
        .map_or(draft, |goal| draft.with_goal(goal));
    let puzzle = aimed.puzzle(disks)?;
    let counted = if entries.is_empty() {
        Note::DisksUsual
    } else {
        Note::DisksNeeded
    };
    notes.splice(0..0, draft.disks().is_none().then_some(counted(disks)));
    let goal = puzzle.goal().single_tower().filter(|_| !draft.names_goal());
    notes.extend(goal.map(if rebuilt.is_some() {
        Note::GoalRebuilt
    } else {
        Note::GoalUsual
    }));

    let interpretation = interpretation.on(puzzle);
    // Playing a long list again would take as long as reading it.
    if rebuilt.is_some() && entries.iter().all(|entry| !entry.has_size()) {
        let towers = trial.position.towers().take(disks.into());
        trial.position = Position::new(towers).expect("it has no more disks than the trial");
    } else if draft.disks().is_none() {
        trial = interpretation.play(entries);
    }
    let has_disks = draft.disks().is_some()
        || is_whole && perfect == Some(disks) && disks >= Draft::USUAL_DISKS;
    let has_goal = match draft.names_goal() {
        true => basis != Basis::Use,
        false => trial.played == 0 || sets_out_for_goal(entries[0], &interpretation),
    };
    let mut settled = Settled {
        interpretation,
        trial,
        draft,
        is_guess: false,
        notes,
    };
    let is_sure = entries.is_empty() || has_disks && has_goal || is_whole && settled.is_at_goal();
    settled.is_guess = !is_sure;
    Ok(settled)
}

/// Whether a list's first move is that of the shortest solution.
fn sets_out_for_goal(first: Entry, interpretation: &Interpretation) -> bool {
    let best = Solution::by_formula(&interpretation.puzzle).and_then(|solution| solution.step(1));
    (best.zip(interpretation.route(first))).is_some_and(|(best, (_, to))| best.action.to == to)
}
