//! Which of a text's moves are the list to judge.

use std::ops::Range;

use super::Strictness;
use super::interpretation::Interpretation;
use super::reader::{Break, Kind, MoveList, SkippedLine};
use crate::notation::Draft;
use crate::puzzle::Tower;

/// Fewer moves than this are an example or a remark, and not a list of their own.
const MIN_MOVES: usize = 3;
/// A new list may play on from the old one by chance, but for no more moves than this.
const MAX_CHANCE_MOVES: usize = 8;
/// How many moves are tried to see whether a list begins.
const TRIED_MOVES: usize = 32;

#[derive(Clone, Debug)]
pub(super) struct Part {
    /// Its indexes among all of the text's moves.
    pub moves: Range<usize>,
    /// Its first line, if other moves came before.
    pub line: Option<usize>,
    /// How many lists there are, of which it is the last.
    pub lists: usize,
    /// The heading is among the skipped lines from this many moves on.
    pub heading_from: usize,
    pub ending: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Ending {
    Whole,
    /// This and the variants below hold the line where the list ends.
    Gap(usize),
    CutOff(usize),
    /// The moves after it are a summary of it.
    Summary(usize),
}

impl Part {
    /// Whether `skipped line` is between two of its moves.
    pub fn encloses(&self, skipped: &SkippedLine<'_>) -> bool {
        (self.moves.start + 1..self.moves.end).contains(&skipped.moves_before)
    }

    /// Whether `skipped line` is among its moves, or at either end of them.
    pub fn reaches(&self, skipped: &SkippedLine<'_>) -> bool {
        (self.moves.start..=self.moves.end).contains(&skipped.moves_before)
    }
}

impl Ending {
    pub fn is_early(self) -> bool {
        matches!(self, Self::Gap(_) | Self::CutOff(_))
    }
}

/// How some moves play by themselves.
struct Probe {
    legal: usize,
    start: Option<Tower>,
    is_complete: bool,
}

/// Words between moves may head a new list, or only the next stage of one. Playing on tells which.
pub(super) fn last_list(list: &MoveList<'_>, draft: &Draft) -> Part {
    let end = list.entries.len();
    let mut part = Part {
        moves: 0..end,
        line: None,
        lists: 1,
        heading_from: 0,
        ending: Ending::Whole,
    };
    while list
        .breaks
        .last()
        .is_some_and(|last| last.index > part.moves.start)
    {
        let start = part.moves.start;
        let current = probe(list, draft, start..end);
        let fault = start + current.legal;
        let mut later = (list.breaks.iter())
            .filter(|at| fault < end && at.index > start && at.index + MAX_CHANCE_MOVES >= fault);
        let ends_a_list =
            |at: &Break| at.index <= fault && probe(list, draft, start..at.index).is_complete;
        let begins_a_list = |at: &&Break| {
            let (before, after) = (at.index - start, end - at.index);
            let fresh = probe(list, draft, at.index..end.min(at.index + TRIED_MOVES));
            let is_fresh = after >= MIN_MOVES
                && fresh.legal > 0
                && at.index + fresh.legal > fault
                && [draft.start_tower(), current.start].contains(&fresh.start);
            // One stage of a solution looks like a small puzzle's whole list, so compare their
            // lengths.
            let is_long = || {
                let is_long = if at.has_gap {
                    after > 2 * before
                } else {
                    2 * after >= before
                };
                is_long
                    && fresh.legal >= MIN_MOVES
                    && 2 * probe(list, draft, at.index..end).legal >= after
            };
            is_fresh
                && (is_long()
                    || !at.has_gap && (at.has_prose || fresh.legal >= MIN_MOVES) && ends_a_list(at))
        };
        let Some(next) = later.clone().find(begins_a_list) else {
            let is_summary = |at: &&Break| {
                at.has_prose && !at.has_gap && end - at.index < at.index - start && ends_a_list(at)
            };
            if let Some(at) = later.find(is_summary) {
                (part.moves.end, part.ending) = (at.index, Ending::Summary(at.line));
            }
            break;
        };
        // A lone move before the list may be a one-disk solution, or only a sentence of reasoning.
        let last_block = list
            .breaks
            .iter()
            .map(|at| at.index)
            .rfind(|&index| index < next.index)
            .unwrap_or(0);
        if next.index - start.max(last_block) >= MIN_MOVES || ends_a_list(next) {
            (part.lists, part.heading_from) = (part.lists + 1, next.index);
        }
        (part.moves.start, part.line) = (next.index, Some(next.line));
    }
    end_early(&mut part, &list.skipped);
    part
}

fn end_early(part: &mut Part, skipped_lines: &[SkippedLine<'_>]) {
    let within = || {
        skipped_lines.iter().filter(|skipped| {
            (part.moves.start + 1..=part.moves.end).contains(&skipped.moves_before)
        })
    };
    // Dots that come after most moves are decoration.
    let gaps = within().filter(|skipped| skipped.kind == Kind::Gap).count();
    let has_gaps = gaps < 3 || 3 * gaps < part.moves.len();
    let early = within().find_map(|skipped| match skipped.kind {
        Kind::Gap
            if has_gaps && (skipped.moves_before < part.moves.end || skipped.touches_last) =>
        {
            Some((skipped.moves_before, Ending::Gap(skipped.line)))
        }
        Kind::CutOff => Some((skipped.moves_before, Ending::CutOff(skipped.line))),
        _ => None,
    });
    (part.moves.end, part.ending) = early.unwrap_or((part.moves.end, part.ending));
}

/// Unless the start is given, it is wherever the first move is from.
fn probe(list: &MoveList<'_>, draft: &Draft, moves: Range<usize>) -> Probe {
    let entries = &list.entries[moves];
    let play =
        |draft: &Draft| Interpretation::best(entries, list, draft, Strictness::Forgiving).ok();
    let played = play(draft).and_then(|(interpretation, trial)| {
        let source = interpretation.route(entries[0]).and_then(|(from, _)| from);
        match source.filter(|_| trial.played == 0 && !draft.names_start()) {
            Some(tower) => play(&draft.with_start(tower)),
            None => Some((interpretation, trial)),
        }
    });
    let Some((interpretation, trial)) = played else {
        return Probe {
            legal: 0,
            start: None,
            is_complete: false,
        };
    };
    let start = interpretation.puzzle.start();
    Probe {
        legal: trial.played,
        start: start.single_tower(),
        is_complete: trial
            .rebuilt(draft.disks().unwrap_or(trial.largest), start)
            .is_some(),
    }
}
