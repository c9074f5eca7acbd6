//! Asking which mistaken recursion prints a list that is not solved.

use super::naming::Basis;
use super::numbering::Numbering;
use super::reader::Entry;
use super::settle::Settled;
use crate::puzzle::{Disk, Move, Rules};
use crate::recursion::{Diagnosis, PrintedMove, diagnose};

/// With fewer disks, most mistakes print alike.
const DISKS: std::ops::RangeInclusive<usize> = 3..=12;

pub(super) fn of(entries: &[Entry], settled: &Settled, overflowed: bool) -> Option<Diagnosis> {
    let Settled {
        interpretation,
        draft,
        ..
    } = settled;
    let (puzzle, length) = (interpretation.puzzle, entries.len());
    let (start, goal) = (
        puzzle.start().single_tower()?,
        puzzle.goal().single_tower()?,
    );
    (puzzle.rules() == Rules::CLASSIC && start != goal && length < 4 << DISKS.end())
        .then_some(())?;
    let is_goal_known = draft.names_goal() && interpretation.naming.basis != Basis::Use;
    let goals = [goal, start.spare(goal)];
    let goals = &goals[..if is_goal_known { 1 } else { 2 }];

    // A mistake can make the numbers look as if they count from 0, so as written comes first.
    let mut numberings = vec![Numbering::USUAL, interpretation.numbering];
    numberings.dedup();
    numberings.into_iter().find_map(|numbering| {
        let named = numbering.disks_named(entries);
        let printed = |entry: &Entry| {
            let (from, to) = interpretation.route(*entry)?;
            let disk = entry
                .number()
                .and_then(|number| numbering.level(number, draft.disks().unwrap_or(named)));
            Some(PrintedMove { disk, from, to })
        };
        let moves: Vec<PrintedMove> = entries.iter().map(printed).collect::<Option<_>>()?;
        // A recursion prints about 2ⁿ moves, or about n with a call left out.
        let log = (length + 1).ilog2() as usize;
        let sizes = match draft.disks() {
            Some(disks) => vec![disks.into()],
            None if overflowed => DISKS.collect(),
            None if moves.iter().any(|it| it.disk.is_some()) => vec![named.into()],
            None => vec![log, log + 1, log.saturating_sub(1), length, length + 1],
        };
        let sizes = sizes.into_iter().filter(|disks| DISKS.contains(disks));
        let calls = sizes.flat_map(|disks| {
            goals
                .iter()
                .map(move |&goal| (disks as Disk, Move::new(start, goal)))
        });
        diagnose(&moves, &calls.collect::<Vec<_>>(), overflowed)
    })
}
