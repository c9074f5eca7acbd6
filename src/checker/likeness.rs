//! Telling what a list was meant to solve, when it goes wrong or stops short.

use super::interpretation::Interpretation;
use super::reader::Entry;
use crate::notation::Draft;
use crate::puzzle::{Disk, Move, Puzzle, Tower};
use crate::solver::Solution;

/// Of the puzzles that `draft` allows, the one whose shortest solution is most like `entries`, if
/// it is like at least half of them. It has `min_disks` or more.
pub(super) fn likeliest(
    entries: &[Entry],
    interpretation: &Interpretation,
    draft: &Draft,
    min_disks: Disk,
) -> Option<Puzzle> {
    let (length, towers) = (entries.len() as u128, draft.rules().towers());
    let is_free = !draft.names_start() && !draft.names_goal();
    let other_starts = towers.clone().filter(|&tower| is_free && tower != Tower::A);
    let starts = other_starts
        .map(|tower| draft.with_start(tower))
        .chain([*draft]);
    let with_goals = |draft: Draft| match draft.names_goal() {
        true => vec![draft],
        false => towers.clone().map(|tower| draft.with_goal(tower)).collect(),
    };
    let mut best: Option<(u128, Puzzle)> = None;
    for candidate in starts.flat_map(with_goals) {
        let sizes = draft
            .disks()
            .map_or(min_disks.max(1)..=draft.max_disks(), |disks| disks..=disks);
        let solved = sizes.map_while(|disks| {
            let puzzle = candidate.puzzle(disks).ok()?;
            Some((
                puzzle,
                Solution::by_formula(&puzzle)
                    .filter(|solution| (1..=2 * length).contains(&solution.len()))?,
            ))
        });
        // Another start tower is believed only of a list that is as long as the solution from it.
        let is_elsewhere = candidate.start_tower() != draft.start_tower();
        for (puzzle, solution) in
            solved.filter(|(_, solution)| !is_elsewhere || solution.len() <= length && length > 3)
        {
            let whole = length.max(solution.len());
            let shared = if 2 * solution.len() < length {
                0
            } else {
                shared_moves(entries, interpretation, &solution)
            };
            let is_like = shared >= 2
                && length > 2
                && if is_elsewhere {
                    4 * shared >= 3 * whole
                } else {
                    2 * shared >= whole
                };
            // On a tie, prefer fewer disks, and then the more usual towers.
            if is_like
                && best
                    .is_none_or(|(most, other)| (shared, other.disks()) >= (most, puzzle.disks()))
            {
                best = Some((shared, puzzle));
            }
        }
    }
    best.map(|(_, puzzle)| puzzle)
}

/// A solution that leaves out its largest disk's move solves a smaller puzzle, the long way round.
/// This gives the larger puzzle, if `entries` solve `solved` and are nearly its solution.
pub(super) fn larger(
    entries: &[Entry],
    interpretation: &Interpretation,
    draft: &Draft,
    solved: &Puzzle,
) -> Option<Puzzle> {
    let length = entries.len() as u128;
    (Solution::by_formula(solved)?.len() < length).then_some(())?;
    let larger = likeliest(entries, interpretation, draft, solved.disks() + 1)?;
    let solution = Solution::by_formula(&larger)?;
    (5 * shared_moves(entries, interpretation, &solution) >= 4 * solution.len().max(length))
        .then_some(larger)
}

/// How many moves the list shares with `solution`: the runs that match at the start and the end,
/// or, if they are as long as each other and mostly match, every move that matches.
fn shared_moves(entries: &[Entry], interpretation: &Interpretation, solution: &Solution) -> u128 {
    let common = (solution.len() as usize).min(entries.len());
    let is_same =
        |(&entry, (_, action)): (&Entry, (Disk, Move))| is_same(interpretation, entry, action);
    let from_start = || entries.iter().zip(solution.moves_after(0)).map(is_same);
    let ends = entries[entries.len() - common..]
        .iter()
        .zip(solution.moves_after(solution.len() - common as u128));
    let at_start = from_start().take_while(|&is_same| is_same).count();
    let at_end = ends
        .map(is_same)
        .fold(0, |run, is_same| if is_same { run + 1 } else { 0 });
    let in_place = match solution.len() == entries.len() as u128 {
        true => from_start().filter(|&is_same| is_same).count(),
        false => 0,
    };
    let in_place = if 10 * in_place >= 7 * common {
        in_place
    } else {
        0
    };
    (at_start + at_end).min(common).max(in_place) as u128
}

/// Whether the list opens like the solution for some other goal than that of `puzzle`.
pub(super) fn heads_elsewhere(
    entries: &[Entry],
    interpretation: &Interpretation,
    draft: &Draft,
    puzzle: &Puzzle,
) -> bool {
    let opening = &entries[..entries.len().min(2)];
    let others = (draft.rules().towers())
        .filter_map(|tower| draft.with_goal(tower).puzzle(puzzle.disks()).ok());
    let mut solutions = others
        .filter(|other| other != puzzle)
        .map(|other| Solution::by_formula(&other));
    solutions.any(|solution| {
        solution.is_none_or(|solution| {
            let pairs = opening.iter().zip(solution.moves_after(0));
            !opening.is_empty()
                && pairs
                    .filter(|&(&entry, (_, action))| is_same(interpretation, entry, action))
                    .count()
                    == opening.len()
        })
    })
}

fn is_same(interpretation: &Interpretation, entry: Entry, action: Move) -> bool {
    (interpretation.route(entry))
        .is_some_and(|(from, to)| to == action.to && from.is_none_or(|from| from == action.from))
}
