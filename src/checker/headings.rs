//! What a list's heading adds to the puzzle that was given.

use super::note::Note;
use super::reader::{Heading, Kind, MoveList, Name, is_source, lines, offset};
use super::settle::Settled;
use super::split::Part;
use crate::notation::Draft;
use crate::puzzle::{Disk, Tower};

/// How many lines with words are looked at, above a list.
const MAX_LINES: usize = 12;
/// Among more lines than this, a smaller number of disks is taken for a stage of the solution.
const MAX_BRIEF_LINES: usize = 4;

/// `draft` with whatever it lacks and the heading states, if there is any such thing. `own` is what
/// the moves alone suggest.
pub(super) fn apply(
    list: &MoveList<'_>,
    part: &Part<'_>,
    own: &Settled,
    draft: &Draft,
    notes: &mut Vec<Note>,
) -> Option<Draft> {
    let texts = lines_above(list, part);
    let (naming, puzzle) = (&own.interpretation.naming, own.interpretation.puzzle);
    let is_narrated = texts.len() > MAX_BRIEF_LINES
        || list.skipped.iter().any(|skipped| {
            part.encloses(skipped) && matches!(skipped.kind, Kind::Narration | Kind::Heading)
        });
    let tower = |name: &Option<Name>| naming.tower(name.as_ref()?);
    let has_route = |it: &Heading| it.start.is_some() || it.goal.is_some();
    let is_sound = |it: &Heading| {
        let has_disks = it.disks.is_none_or(|disks| {
            // An oddly worded count of moves, such as 7, can be mistaken for a number of disks.
            let is_total =
                disks == part.moves.len() as u64 && disks > 3 && (disks + 1).is_power_of_two();
            let is_stage = disks < puzzle.disks().into() && (is_narrated || has_route(it));
            (1..=draft.max_disks().into()).contains(&disks) && !is_total && !is_stage
        });
        // A start that makes the first move illegal, where the usual one does not, is misread.
        let has_start = draft.names_start()
            || own.trial.played == 0
            || it.start.is_none()
            || tower(&it.start) == puzzle.start().single_tower();
        has_disks && has_start && (it.goal.is_none() || tower(&it.goal).is_some())
    };
    // What was typed at a prompt may be on the line below it.
    let read = texts.iter().enumerate().filter_map(|(at, &(line, text))| {
        match texts
            .get(at + 1)
            .filter(|_| text.trim().parse::<Disk>().is_ok())
        {
            Some((_, prompt)) => Heading::read(line, &format!("{prompt} {text}")),
            None => Heading::read(line, text).filter(|_| !is_source(text)),
        }
    });
    let mut all: Vec<Heading> = read.filter(is_sound).collect();
    // Under a heading with more disks, one that has a route is the first stage.
    let most = all.iter().filter_map(|it| it.disks).max();
    all.retain(|it| !has_route(it) || it.disks.is_none() || it.disks == most);
    let disks = choose(&all, puzzle.disks(), |it| {
        it.disks.map(|disks| disks as Disk)
    });
    all.retain(|it| it.disks.is_none() || it.disks == disks.map(|(disks, _)| disks.into()));
    let start = choose(&all, puzzle.start().single_tower()?, |it| tower(&it.start));
    let goal = choose(&all, puzzle.goal().single_tower()?, |it| tower(&it.goal));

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
    if let Some((start, line)) = start.filter(|_| !draft.names_start()) {
        notes.extend((start != Tower::A).then_some(Note::StartStated { start, line }));
        stated = Some(stated.unwrap_or(*draft).with_start(start));
    }
    match goal.filter(|&(goal, _)| Some(goal) != stated.unwrap_or(*draft).start_tower()) {
        Some((goal, line)) if !draft.names_goal() => {
            notes.push(Note::GoalStated { goal, line });
            stated = Some(stated.unwrap_or(*draft).with_goal(goal));
        }
        Some((goal, line)) if Some(goal) != draft.goal_tower() => {
            notes.push(Note::GoalOverruled { goal, line })
        }
        _ => {}
    }
    stated
}

/// The lines with words that lead up to a list, and their numbers, the nearest first.
fn lines_above<'a>(list: &MoveList<'a>, part: &Part<'a>) -> Vec<(usize, &'a str)> {
    // The first list has all that comes before it, even a line that passed for a move.
    let above = match part.lists {
        _ if part.moves.is_empty() => "",
        1 => &list.answer[..offset(part.first.text, list.answer)],
        _ => part.first.above,
    };
    let start = above.floor_char_boundary(above.len().saturating_sub(MAX_LINES * 1000));
    let all: Vec<&str> = lines(&above[start..]).collect();
    let numbered = (1..=part.first.line).rev().zip(all.into_iter().rev());
    let has_words = |(_, text): &(usize, &str)| text.contains(char::is_alphanumeric);
    numbered.filter(has_words).take(MAX_LINES).collect()
}

/// The stated value that agrees with `own`, which the moves suggest, or else the nearest one stated.
/// It comes with its line number.
fn choose<T: PartialEq + Copy>(
    all: &[Heading],
    own: T,
    of: impl Fn(&Heading) -> Option<T>,
) -> Option<(T, usize)> {
    let stated = || {
        all.iter()
            .filter_map(|heading| Some((of(heading)?, heading.line)))
    };
    stated()
        .find(|&(value, _)| value == own)
        .or(stated().next())
}
