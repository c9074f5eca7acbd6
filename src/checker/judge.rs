//! From a text to its verdict: read it, pick the list, settle the puzzle, and play.

use super::interpretation::{Interpretation, Stop};
use super::note::Note;
use super::reader::{self, MoveList};
use super::settle::{Settled, settle};
use super::split::{self, Part};
use super::{CheckError, Fault, Strictness, Verdict, detour, doubts, headings};
use crate::notation::{Draft, ParameterError};
use crate::puzzle::IllegalMove;
use crate::solver::{Solution, SolverCache};

/// How many moves are tried with their towers swapped.
const SWAPPED_MOVES: usize = 100;

pub(super) fn judge(
    draft: &Draft,
    text: &str,
    strictness: Strictness,
    cache: &SolverCache,
) -> Result<Verdict, CheckError> {
    draft.puzzle(draft.disks().unwrap_or(1))?;
    let towers = draft.rules().tower_count().into();
    let mut list = reader::read(text, towers)?;
    let is_turned = list.is_unmarked
        && strictness == Strictness::Forgiving
        && turn_if_backward(&mut list, draft);
    let part = split::last_list(&list, draft);
    let refusal = match list.entries.is_empty() {
        true => doubts::no_moves(&list.skipped),
        false => doubts::misshapen(&list.skipped, &part),
    };
    refusal.map_or(Ok(()), Err)?;

    let Settled {
        interpretation,
        trial,
        is_guess,
        mut notes,
    } = interpret(&list, &part, draft, strictness)?;
    let direction = if is_turned {
        Note::ReadBackward
    } else {
        Note::ReadForward
    };
    notes.splice(0..0, list.is_unmarked.then_some(direction));
    let (entries, puzzle) = (&list.entries[part.moves.clone()], interpretation.puzzle);
    let locate = |index: usize| reader::locate(text, towers, part.moves.start + index);
    let stranger = (trial.stop == Some(Stop::UnknownTower)).then_some(trial.played);
    if let Some(index) = interpretation.first_stranger(entries).or(stranger) {
        let cause = interpretation
            .naming
            .refusal(entries[index], &list.names, strictness);
        return Err(cause.on(locate(index).line).into());
    }
    let mut legal = std::mem::take(&mut list.entries);
    legal.truncate(part.moves.start + trial.played);
    legal.drain(..part.moves.start);
    let moves = interpretation.moves(legal);

    let (solver, formula) = (cache.solver(&puzzle).ok(), Solution::by_formula(&puzzle));
    let first_detour = (solver.as_ref()).and_then(|solver| detour::first(solver, &puzzle, &moves));
    if trial.stop.is_some() || first_detour.is_some() {
        doubts::commentary(&list.skipped, &part).map_or(Ok(()), Err)?;
    }
    if trial.stop.is_some() || trial.position != *puzzle.goal() {
        let detour = first_detour.filter(|_| !is_guess).map(|number| number - 1);
        let blamed: Vec<usize> = (detour.into_iter().chain([moves.len()]))
            .map(|index| part.moves.start + index)
            .collect();
        doubts::before_blame(&list.skipped, &part, &blamed).map_or(Ok(()), Err)?;
    }
    let fault = match trial.stop {
        Some(Stop::Illegal(action, why)) => Some(Fault::new(
            moves.len() + 1,
            locate(moves.len()),
            action,
            why,
        )),
        Some(Stop::UnknownTower) | None => None,
    };
    let starts_elsewhere = fault
        .is_some_and(|fault| fault.number == 1 && matches!(fault.why, IllegalMove::EmptyTower(_)));
    notes.extend(
        (starts_elsewhere
            && !draft.names_start()
            && puzzle.start() == draft.puzzle(puzzle.disks())?.start())
        .then_some(Note::StartUsual),
    );
    notes.extend(
        is_guess
            .then_some(Note::Guessed)
            .or(solver.is_none().then_some(Note::TooLarge)),
    );

    let distance = |position| solver.as_ref().map(|solver| solver.distance(position));
    Ok(Verdict {
        minimum: distance(puzzle.start()).or(formula.as_ref().map(Solution::len)),
        is_proved: solver.is_some() || formula.is_some_and(|formula| formula.is_proved()),
        remaining: distance(&trial.position),
        first_detour: first_detour.filter(|_| !is_guess),
        notes: draft.notes().map(Note::Parameter).chain(notes).collect(),
        position: trial.position,
        is_guess,
        fault,
        puzzle,
        moves,
    })
}

/// Reverses every move, if no word gives their direction and they are legal only that way round.
fn turn_if_backward(list: &mut MoveList<'_>, draft: &Draft) -> bool {
    let sample = &list.entries[..list.entries.len().min(SWAPPED_MOVES)];
    let turned: Vec<_> = sample.iter().filter_map(|entry| entry.reversed()).collect();
    let played = |entries| {
        Interpretation::best(entries, list, draft, Strictness::Forgiving)
            .map_or(0, |(_, trial)| trial.played)
    };
    let is_backward = played(sample) <= 1 && played(&turned) > 2;
    for entry in list.entries.iter_mut().filter(|_| is_backward) {
        *entry = entry.reversed().unwrap_or(*entry);
    }
    is_backward
}

/// Settles the puzzle from the moves, and again if their heading adds to it. The result holds the
/// notes on all of those choices.
fn interpret(
    list: &MoveList<'_>,
    part: &Part,
    draft: &Draft,
    strictness: Strictness,
) -> Result<Settled, ParameterError> {
    let entries = &list.entries[part.moves.clone()];
    let mut settled = settle(entries, list, draft, part.ending, strictness)?;
    let (mut notes, mut stated_notes) = (Note::on_reading(list, part), Vec::new());
    let (naming, own) = (
        &settled.interpretation.naming,
        &settled.interpretation.puzzle,
    );
    if let Some(stated) = headings::apply(list, part, naming, own, draft, &mut stated_notes) {
        settled = settle(entries, list, &stated, part.ending, strictness)?;
    }
    let (numbering, disks) = (
        settled.interpretation.numbering,
        settled.interpretation.disks,
    );
    let renaming = settled.interpretation.naming.renaming(&list.names);
    notes.extend(renaming.map(|(names, towers)| Note::Renamed { names, towers }));
    notes.extend(Note::on_numbering(numbering, disks));
    settled
        .notes
        .splice(0..0, notes.into_iter().chain(stated_notes));
    if settled.trial.played == 0 && entries.len() > 2 {
        let reversed: Option<Vec<_>> = entries
            .iter()
            .take(SWAPPED_MOVES)
            .map(|entry| entry.reversed())
            .collect();
        let is_legal =
            reversed.is_some_and(|entries| settled.interpretation.play(&entries).stop.is_none());
        settled.notes.extend(is_legal.then_some(Note::Reversed));
    }
    Ok(settled)
}
