//! From a text to its verdict: read it, pick the list, settle the puzzle, and play.

use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::interpretation::{Interpretation, Stop};
use super::note::Note;
use super::reader::{self, Kind, MAX_KEPT, MoveList, ReadCause, ReadError, line_of};
use super::settle::{Settled, settle};
use super::split::{self, Ending, Part};
use super::{CheckError, Fault, Strictness, Verdict, detour, diagnosis, doubts, headings};
use crate::notation::{Draft, ParameterError};
use crate::solver::{Solution, SolverCache};

/// How many moves are tried with their towers swapped.
const SWAPPED_MOVES: usize = 100;
/// A shorter list may fit a mistaken recursion only because one of its lines was not read.
const SURE_MOVES: usize = 7;

pub(super) fn judge(
    draft: &Draft,
    text: &str,
    strictness: Strictness,
    cache: &SolverCache,
) -> Result<Verdict, CheckError> {
    if text.is_ascii() || is_nfc(text) {
        return judge_composed(draft, text, strictness, cache);
    }
    // A Mac may save a letter and its accent apart. Only line numbers hold for both texts.
    let mut verdict = judge_composed(draft, &text.nfc().collect::<String>(), strictness, cache)?;
    if let Some(fault) = &mut verdict.fault {
        let line = line_of(text, fault.line).unwrap_or(text);
        let start = reader::offset(line, text);
        fault.span = (start, start + line.len());
    }
    Ok(verdict)
}

fn judge_composed(
    draft: &Draft,
    text: &str,
    strictness: Strictness,
    cache: &SolverCache,
) -> Result<Verdict, CheckError> {
    draft.puzzle(draft.disks().unwrap_or(1))?;
    let towers = draft.rules().tower_count().into();
    let mut list = reader::read(text, towers)?;
    let is_turned = list.is_unmarked && turn_if_backward(&mut list, draft);
    let mut part = split::last_list(&list, draft)?;
    refuse(doubts::source_code(&list.skipped, &part))?;
    let (mut settled, mut stated) = settle_whole(&list, &mut part, draft, strictness)?;
    let (has_disks, is_solved) = (settled.draft.disks().is_some(), settled.is_at_goal());
    let (entries, is_whole) = (&list.entries[part.moves.clone()], !part.ending.is_early());

    let has_crashed = matches!(part.ending, Ending::Crash(_));
    let overflowed = has_crashed && list.skipped.iter().any(|it| it.kind == Kind::Overflow);
    let is_wrong = overflowed || is_whole && !is_solved;
    let diagnosis = is_wrong
        .then(|| diagnosis::of(entries, &settled, overflowed))
        .flatten();
    let has_goal = settled.draft.names_goal();
    if let Some(found) = diagnosis
        .as_ref()
        .filter(|_| is_whole && !(has_disks && has_goal))
    {
        let (disks, goal) = (found.disks, found.route.to);
        let called = settled.draft.with_disks(disks);
        let called = if has_goal {
            called
        } else {
            called.with_goal(goal)
        };
        settled = settle(&list, &part, &called, strictness)?;
        stated.push(Note::Recursion { disks, goal });
    }
    let is_explained = diagnosis.is_some() && entries.len() >= SURE_MOVES;
    refuse(match entries.is_empty() {
        true => doubts::no_moves(&list.skipped).filter(|_| !has_crashed),
        false => doubts::misshapen(&list.skipped, &part),
    })?;
    let (interpretation, trial) = (&settled.interpretation, &settled.trial);
    let (puzzle, is_guess) = (interpretation.puzzle, settled.is_guess);
    if is_solved && is_whole && !has_disks {
        refuse(doubts::excerpt(&list, &part, puzzle.disks()))?;
    }
    let locate = |index: usize| reader::locate(text, towers, part.moves.start + index);
    let remark = |index| doubts::remark(&list, &part, index);
    let stranger = (trial.stop == Some(Stop::UnknownTower)).then_some(trial.played);
    if let Some(index) = interpretation.first_stranger(entries).or(stranger) {
        let cause = (interpretation.naming).refusal(entries[index], &list.names, strictness);
        refuse(remark(index).or_else(|| Some(cause.on(locate(index).line))))?;
    }
    refuse(remark(trial.played).filter(|_| trial.stop.is_some()))?;

    let direction = if is_turned {
        Note::ReadBackward
    } else {
        Note::ReadForward
    };
    let renaming = interpretation.naming.renaming(&list.names);
    let mut notes: Vec<Note> = draft.notes().map(Note::Parameter).collect();
    notes.extend(list.is_unmarked.then_some(direction));
    notes.extend(Note::on_reading(&list, &part));
    notes.extend(renaming.map(|(names, towers)| Note::Renamed { names, towers }));
    notes.extend(Note::on_numbering(
        interpretation.numbering,
        interpretation.disks,
    ));
    notes.extend(stated.into_iter().chain(settled.notes.iter().cloned()));

    let mut legal = std::mem::take(&mut list.entries);
    legal.truncate(part.moves.start + trial.played);
    legal.drain(..part.moves.start);
    let moves = interpretation.moves(legal);
    let (solver, formula) = (cache.solver(&puzzle).ok(), Solution::by_formula(&puzzle));
    let first_detour = (solver.as_ref()).and_then(|solver| detour::first(solver, &puzzle, &moves));
    // With its largest disk's move left out, a solution looks like two of a smaller puzzle.
    let is_doubled = formula
        .as_ref()
        .is_some_and(|it| 2 * it.len() == moves.len() as u128);
    if is_solved && !has_disks && is_doubled && first_detour == Some(1) && puzzle.disks() > 1 {
        return Err(ReadCause::MayBePart.on(part.first.line).into());
    }
    if !is_explained && (trial.stop.is_some() || first_detour.is_some()) {
        refuse(doubts::commentary(&list.skipped, &part))?;
    }
    let first_detour = first_detour.filter(|_| !is_guess);
    if !is_explained && !is_solved {
        let blamed = first_detour
            .map(|number| number - 1)
            .into_iter()
            .chain([moves.len()]);
        let blamed: Vec<usize> = blamed.map(|index| part.moves.start + index).collect();
        refuse(doubts::before_blame(&list.skipped, &part, &blamed))?;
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
    let starts_elsewhere = fault.is_some() && moves.is_empty() && !settled.draft.names_start();
    notes.extend((starts_elsewhere && diagnosis.is_none()).then_some(Note::StartUsual));
    notes
        .extend((is_guess.then_some(Note::Guessed)).or(solver.is_none().then_some(Note::TooLarge)));

    let distance = |position| solver.as_ref().map(|solver| solver.distance(position));
    Ok(Verdict {
        minimum: distance(puzzle.start()).or(formula.as_ref().map(Solution::len)),
        is_proved: solver.is_some() || formula.is_some_and(|formula| formula.is_proved()),
        remaining: distance(&trial.position).filter(|&left| is_whole || !is_guess && left > 0),
        position: trial.position,
        breaks_off: !is_whole,
        solves_instead: None,
        first_detour,
        notes,
        diagnosis,
        is_guess,
        fault,
        puzzle,
        moves,
    })
}

fn refuse(doubt: Option<ReadError>) -> Result<(), ReadError> {
    doubt.map_or(Ok(()), Err)
}

/// As [`interpret`], for a list that is known to be one, and to begin at its first move.
fn settle_whole(
    list: &MoveList<'_>,
    part: &mut Part<'_>,
    draft: &Draft,
    strictness: Strictness,
) -> Result<(Settled, Vec<Note>), CheckError> {
    let mut found = interpret(list, part, draft, strictness)?;
    let (has_disks, is_solved) = (found.0.draft.disks().is_some(), found.0.is_at_goal());
    // "The rest is alike" cuts a list short, unless its disks show how long it should be.
    let mut after = list
        .skipped
        .iter()
        .filter(|it| it.moves_before == part.moves.end);
    if let Some(more) = after.find(|it| it.kind != Kind::Picture)
        && more.kind == Kind::More
        && !has_disks
        && !part.ending.is_early()
    {
        refuse(is_solved.then(|| ReadCause::MayBePart.on(more.line)))?;
        part.ending = Ending::Gap(more.line);
        found = interpret(list, part, draft, strictness)?;
    }
    let is_sound = is_solved && !part.ending.is_early() && part.moves.end == list.entries.len();
    let overflow = list.overflow.filter(|_| !is_sound);
    refuse(overflow.map(|line| ReadCause::TooManyPieces(MAX_KEPT).on(line)))?;
    refuse(doubts::plan(&list.skipped, part, has_disks, is_solved))?;
    let is_tail = split::is_tail(part) && !draft.names_start();
    refuse(is_tail.then(|| ReadCause::NoBeginning.on(part.first.line)))?;
    Ok(found)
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

/// Settles the puzzle from the moves, and again if their heading adds to it. It also gives the notes
/// on that heading.
fn interpret(
    list: &MoveList<'_>,
    part: &Part<'_>,
    draft: &Draft,
    strictness: Strictness,
) -> Result<(Settled, Vec<Note>), ParameterError> {
    let (own, mut notes) = (settle(list, part, draft, strictness)?, Vec::new());
    match headings::apply(list, part, &own, draft, &mut notes) {
        Some(stated) => Ok((settle(list, part, &stated, strictness)?, notes)),
        None => Ok((own, notes)),
    }
}
