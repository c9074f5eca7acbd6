//! What a list's heading adds to the puzzle that was given.

use super::naming::Naming;
use super::note::Note;
use super::reader::{Heading, Kind, MoveList, Name, lines};
use super::split::Part;
use crate::notation::Draft;
use crate::puzzle::{Disk, Puzzle, Tower};

/// How many lines above a list are looked at.
const MAX_LINES: usize = 40;
/// Among more lines than this, a smaller number of disks is taken for a stage of the solution.
const MAX_BRIEF_LINES: usize = 4;

/// `draft` with whatever it lacks and the heading states, if there is any such thing. `own` is the
/// puzzle that the moves alone suggest.
pub(super) fn apply(
    list: &MoveList<'_>,
    part: &Part,
    naming: &Naming,
    own: &Puzzle,
    draft: &Draft,
    notes: &mut Vec<Note>,
) -> Option<Draft> {
    let above = list
        .skipped
        .iter()
        .filter(|skipped| (part.heading_from..=part.moves.start).contains(&skipped.moves_before));
    let preamble = (1..)
        .zip(lines(list.preamble))
        .filter(|(_, text)| !text.trim().is_empty() && part.lists == 1);
    let mut texts: Vec<(usize, &str)> = preamble
        .chain(above.map(|skipped| (skipped.line, skipped.text)))
        .collect();
    texts.drain(..texts.len().saturating_sub(MAX_LINES));
    let is_narrated = texts.len() > MAX_BRIEF_LINES
        || list.skipped.iter().any(|skipped| {
            part.encloses(skipped) && matches!(skipped.kind, Kind::Narration | Kind::Heading)
        });
    let mut all: Vec<Heading> = texts
        .iter()
        .filter_map(|&(line, text)| Heading::read(line, text))
        .collect();

    // An oddly worded count of moves, such as 7, can be mistaken for a number of disks.
    let is_sound = |disks: u64| {
        let is_total =
            disks == part.moves.len() as u64 && disks > 3 && (disks + 1).is_power_of_two();
        let is_stage = is_narrated && disks < own.disks().into();
        (1..=draft.max_disks().into()).contains(&disks) && !is_total && !is_stage
    };
    all.retain(|heading| heading.disks.is_none_or(is_sound));
    let disks = choose(&all, own.disks(), |heading| {
        heading.disks.map(|disks| disks as Disk)
    });
    all.retain(|heading| {
        heading
            .disks
            .is_none_or(|stated| Some(stated) == disks.map(|(disks, _)| disks.into()))
    });
    let tower = |name: &Option<Name>| naming.tower(name.as_ref()?);
    all.retain(|heading| {
        [&heading.start, &heading.goal]
            .iter()
            .all(|name| name.is_none() || tower(name).is_some())
    });
    let end = |own: Option<Tower>, of: fn(&Heading) -> &Option<Name>| {
        choose(&all, own, |heading| tower(of(heading)).map(Some))
    };
    let start = end(own.start().single_tower(), |heading| &heading.start);
    let goal = end(own.goal().single_tower(), |heading| &heading.goal);

    let mut stated = None;
    match (disks, draft.disks()) {
        (Some((disks, line)), None) => {
            notes.push(Note::DisksStated { disks, line });
            stated = Some(draft.with_disks(disks));
        }
        (Some((disks, line)), Some(given)) if disks != given => {
            notes.push(Note::DisksOverruled { disks, line, given })
        }
        _ => {}
    }
    if let Some((Some(start), line)) = start.filter(|_| !draft.names_start()) {
        notes.extend((start != Tower::A).then_some(Note::StartStated { start, line }));
        stated = Some(stated.unwrap_or(*draft).with_start(start));
    }
    match goal.filter(|&(goal, _)| goal != stated.unwrap_or(*draft).start_tower()) {
        Some((Some(goal), line)) if !draft.names_goal() => {
            notes.push(Note::GoalStated { goal, line });
            stated = Some(stated.unwrap_or(*draft).with_goal(goal));
        }
        Some((Some(goal), line)) if Some(goal) != draft.goal_tower() => {
            notes.push(Note::GoalOverruled { goal, line })
        }
        _ => {}
    }
    stated
}

/// The stated value that agrees with `own`, which the moves suggest, or else the last one stated.
/// It comes with its line number.
fn choose<T: PartialEq + Copy>(
    all: &[Heading],
    own: T,
    of: impl Fn(&Heading) -> Option<T>,
) -> Option<(T, usize)> {
    let stated = || {
        all.iter()
            .rev()
            .filter_map(|heading| Some((of(heading)?, heading.line)))
    };
    stated()
        .find(|&(value, _)| value == own)
        .or(stated().next())
}
