//! Which of a text's moves are the list to judge.

use std::ops::Range;

use super::Strictness;
use super::interpretation::Interpretation;
use super::reader::{
    Break, End, Entry, Heading, Kind, MoveList, ReadCause, ReadError, SkippedLine, counter, lines,
};
use crate::notation::Draft;
use crate::puzzle::{Disk, Tower};

/// Fewer moves than this are an example or a remark, and not a list of their own.
pub(super) const MIN_MOVES: usize = 3;
/// A new list may play on from the old one by chance, but for no more moves than this.
const MAX_CHANCE_MOVES: usize = 8;

/// One list.
#[derive(Clone, Debug, Default)]
pub(super) struct Part<'a> {
    /// Its indexes among all of the text's moves.
    pub moves: Range<usize>,
    pub first: Break<'a>,
    /// How many lists there are, up to this one.
    pub lists: usize,
    pub ending: Ending,
}

/// All but the first hold the line where the list ends.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Ending {
    #[default]
    Whole,
    Gap(usize),
    CutOff(usize),
    Crash(usize),
    /// The moves after it are talk about it.
    Summary(usize),
}

impl Part<'_> {
    /// Whether the `skipped` line is between two of its moves.
    pub fn encloses(&self, skipped: &SkippedLine<'_>) -> bool {
        (self.moves.start + 1..self.moves.end).contains(&skipped.moves_before)
    }

    /// Whether the `skipped` line is among its moves, or at either end of them.
    pub fn reaches(&self, skipped: &SkippedLine<'_>) -> bool {
        (self.moves.start..=self.moves.end).contains(&skipped.moves_before)
    }
}

impl Ending {
    pub fn is_early(self) -> bool {
        !matches!(self, Self::Whole | Self::Summary(_))
    }
}

/// How some moves play by themselves.
#[derive(Clone, Copy, Default)]
struct Probe {
    legal: usize,
    start: Option<Tower>,
    largest: Disk,
    is_complete: bool,
}

struct Splitter<'s, 'a> {
    list: &'s MoveList<'a>,
    draft: &'s Draft,
    /// The lines that a list cannot go on across.
    stops: Vec<SkippedLine<'a>>,
}

/// The last list that is not an excerpt, an example or a summary of one before it.
pub(super) fn last_list<'a>(list: &MoveList<'a>, draft: &Draft) -> Result<Part<'a>, ReadError> {
    let splitter = Splitter::new(list, draft);
    let mut chosen = splitter.list_at(0);
    let mut end = chosen.moves.end;
    while let Some(next) = splitter
        .breaks_after(end.max(1) - 1)
        .first()
        .filter(|_| end > 0)
    {
        let later = splitter.list_at(next.index);
        end = later.moves.end;
        if splitter.replaces(&later, &chosen)? {
            let lists = chosen.lists
                + usize::from(chosen.moves.len() >= MIN_MOVES || chosen.first.is_labelled);
            chosen = Part { lists, ..later };
        } else if chosen.ending == Ending::Whole {
            chosen.ending = Ending::Summary(next.line);
        }
    }
    Ok(chosen)
}

/// Whether its first move is not the solution's first.
pub(super) fn is_tail(part: &Part<'_>) -> bool {
    part.first.follows_dots
        || counter(part.first.text) > Some(1)
        || end_named(part) == Some(End::Last)
}

/// Whether the line above says that these are the first moves of a solution, or the last.
fn end_named(part: &Part<'_>) -> Option<End> {
    let above = lines(part.first.above).filter(|line| line.contains(char::is_alphanumeric));
    Heading::part_named(above.last()?, part.moves.len())
}

impl<'s, 'a> Splitter<'s, 'a> {
    fn new(list: &'s MoveList<'a>, draft: &'s Draft) -> Self {
        let mut stops: Vec<_> = list
            .skipped
            .iter()
            .filter(|it| it.kind.ends_a_list())
            .copied()
            .collect();
        // Dots that come after most moves are decoration.
        let gaps = stops.iter().filter(|it| it.kind == Kind::Gap).count();
        stops.retain(|it| it.kind != Kind::Gap || gaps < 3 || 3 * gaps < list.entries.len());
        Self { list, draft, stops }
    }

    fn breaks_after(&self, index: usize) -> &'s [Break<'a>] {
        &self.list.breaks[self.list.breaks.partition_point(|at| at.index <= index)..]
    }

    /// The list that begins at this index.
    fn list_at(&self, start: usize) -> Part<'a> {
        let certain = self.breaks_after(start).iter().find(|at| at.is_certain);
        let limit = certain.map_or(self.list.entries.len(), |at| at.index);
        let mut stops =
            self.stops[self.stops.partition_point(|it| it.moves_before <= start)..].iter();
        // Dots cannot have hidden a move of a list that solves the puzzle given.
        let is_whole = self.draft.disks().is_some() && self.probe(start..limit).is_complete;
        let stop = stops.find(|it| it.moves_before >= limit || it.kind != Kind::Gap || !is_whole);
        let stop = stop.filter(|it| it.moves_before < limit || self.is_at_end(it, limit));
        let (end, ending) = self.end_of(start..stop.map_or(limit, |it| it.moves_before));
        // An error is printed at once, and the moves before it may come only as the program ends.
        let crashed_first = self
            .stops
            .iter()
            .take_while(|it| it.moves_before == 0 && start == 0);
        let crashed_first =
            crashed_first.filter(|it| it.kind != Kind::Gap && (it.touches_next || end == 0));
        let ending = match stop
            .filter(|it| it.moves_before == end)
            .or(crashed_first.last())
        {
            Some(it) if it.kind == Kind::Gap => Ending::Gap(it.line),
            Some(it) if it.kind == Kind::CutOff => Ending::CutOff(it.line),
            Some(it) => Ending::Crash(it.line),
            None => ending,
        };
        let first = self.list.breaks.iter().find(|at| at.index == start);
        let mut part = Part {
            moves: start..end,
            first: first.copied().unwrap_or_default(),
            lists: 1,
            ending,
        };
        if !ending.is_early() && end_named(&part) == Some(End::First) {
            part.ending = Ending::Gap(part.first.line - 1);
        }
        part
    }

    /// Dots end a list only if no other words come first.
    fn is_at_end(&self, stop: &SkippedLine<'_>, end: usize) -> bool {
        let after = &self.list.skipped[self
            .list
            .skipped
            .partition_point(|it| it.moves_before < end)..];
        let is_words = |it: &&SkippedLine<'_>| {
            !matches!(it.kind, Kind::Picture | Kind::SecondPicture | Kind::More)
        };
        let next = self.breaks_after(end.max(1) - 1).first();
        let opens_next = next.is_some_and(|at| at.follows_dots && at.line == stop.line);
        stop.moves_before == end
            && !opens_next
            && (stop.kind != Kind::Gap
                || after
                    .iter()
                    .filter(is_words)
                    .take(2)
                    .any(|it| it.kind == Kind::Gap))
    }

    /// Words between moves may head a new list, or only the next stage of one. Playing on tells which.
    fn end_of(&self, moves: Range<usize>) -> (usize, Ending) {
        let whole = self.probe(moves.clone());
        let (Range { start, end }, fault) = (moves.clone(), moves.start + whole.legal);
        let breaks = self.breaks_after(start.max(fault.saturating_sub(MAX_CHANCE_MOVES + 1)));
        let breaks = &breaks[..breaks.partition_point(|at| at.index < end)];
        // An empty line after every move divides nothing.
        let is_spaced = 2 * self.list.breaks.len() > self.list.entries.len();
        for (place, at) in breaks.iter().enumerate().filter(|_| fault < end) {
            if is_spaced && !at.has_prose && !at.is_unlike {
                continue;
            }
            let block = at.index..breaks.get(place + 1).map_or(end, |next| next.index);
            let (before, fresh) = (at.index - start, self.probe(at.index..end));
            let is_done = at.index <= fault && self.probe(start..at.index).is_complete;
            let opens = at.index + fresh.legal > fault
                && fresh.legal > 0
                && [self.draft.start_tower(), whole.start].contains(&fresh.start);
            // One stage of a solution looks like a small puzzle's whole list, so compare lengths.
            let is_longer = fresh.legal >= MIN_MOVES && (2 * fresh.legal >= before || is_done);
            let follows_stray = before < MIN_MOVES
                && (at.is_unlike || at.has_prose && is_done)
                && fresh.legal >= whole.legal;
            let is_restart = opens
                && (is_longer && (is_done || 2 * fresh.legal >= block.len())
                    || follows_stray
                    || is_done && at.has_prose && block.len() >= MIN_MOVES);
            let is_talk = at.is_unlike
                && before >= MIN_MOVES
                && (at.index > fault
                    || end - at.index < MIN_MOVES
                    || is_done && end - at.index < before);
            let is_repeat = is_done
                && at.has_prose
                && block.len() < before
                && self.contains(start..at.index, block.clone());
            if is_restart || is_talk || is_repeat {
                return (at.index, Ending::Whole);
            } else if at.has_prose && at.index <= fault && block.end == end && self.is_ending(block)
            {
                return (at.index, Ending::Gap(at.line));
            }
        }
        (end, Ending::Whole)
    }

    /// Whether `later` is the list to judge, and not talk about `earlier`.
    fn replaces(&self, later: &Part<'_>, earlier: &Part<'_>) -> Result<bool, ReadError> {
        let (new, old) = (
            self.probe(later.moves.clone()),
            self.probe(earlier.moves.clone()),
        );
        let (length, old_length) = (later.moves.len(), earlier.moves.len());
        let is_excerpt =
            is_tail(later) || new.legal == 0 && !(old.is_complete && length >= old_length);
        let is_within =
            length < old_length && self.contains(earlier.moves.clone(), later.moves.clone());
        let above = later.first.above.to_lowercase();
        Ok(match () {
            // A grader prints the right answer beside the student's.
            () if old_length >= MIN_MOVES
                && ["expected", "esperad", "期望", "预期"]
                    .iter()
                    .any(|it| above.contains(it)) =>
            {
                false
            }
            () if is_tail(earlier) || old_length < MIN_MOVES && length > old_length => {
                !(is_tail(later) || earlier.ending.is_early() && new.legal == 0)
            }
            () if is_excerpt || length < MIN_MOVES.min(old_length) && !later.first.is_labelled => {
                false
            }
            () if length < MIN_MOVES && later.ending.is_early() && old_length >= MIN_MOVES => false,
            () if earlier.first.is_labelled != later.first.is_labelled => {
                later.first.is_labelled || length > old_length
            }
            () if new.largest >= old.largest && !is_within || new.legal < length => true,
            // A whole example and the start of a longer answer look like an answer and its opening.
            () if later.ending.is_early() && old.is_complete && self.draft.disks().is_none() => {
                match later.first.is_labelled {
                    true => true,
                    false => return Err(ReadCause::MayBePart.on(later.first.line)),
                }
            }
            () => new.is_complete && old.is_complete && !is_within,
        })
    }

    fn contains(&self, long: Range<usize>, short: Range<usize>) -> bool {
        const MAX_COMPARED: usize = 64;
        let short = &self.list.entries[short];
        let short = &short[..short.len().min(MAX_COMPARED)];
        self.list.entries[long]
            .windows(short.len())
            .any(|window| window == short)
    }

    /// Whether these moves could be the last of a solution: played backward, they leave a full stack.
    fn is_ending(&self, moves: Range<usize>) -> bool {
        let entries = self.list.entries[moves].iter().rev();
        let backward: Option<Vec<Entry>> = entries.map(|entry| entry.reversed()).collect();
        backward.is_some_and(|all| {
            all.len() >= MIN_MOVES && self.play(&all, &self.draft.unplaced()).legal == all.len()
        })
    }

    fn probe(&self, moves: Range<usize>) -> Probe {
        // With one list there is nothing to weigh, and it may be very long.
        match self.list.breaks.len() < 2 && self.stops.is_empty() {
            true => Probe::default(),
            false => self.play(&self.list.entries[moves], self.draft),
        }
    }

    /// Unless the start is given, it is wherever the first move is from.
    fn play(&self, entries: &[Entry], draft: &Draft) -> Probe {
        let play = |draft: &Draft| {
            Interpretation::best(entries, self.list, draft, Strictness::Forgiving).ok()
        };
        let played = play(draft).and_then(|(interpretation, trial)| {
            let source = entries
                .first()
                .and_then(|&first| interpretation.route(first)?.0);
            match source.filter(|_| trial.played == 0 && !draft.names_start()) {
                Some(tower) => play(&draft.with_start(tower)),
                None => Some((interpretation, trial)),
            }
        });
        played.map_or_else(Probe::default, |(interpretation, trial)| {
            let (start, disks) = (
                interpretation.puzzle.start(),
                draft.disks().unwrap_or(trial.largest),
            );
            Probe {
                legal: trial.played,
                start: start.single_tower(),
                largest: trial.largest,
                is_complete: trial.rebuilt(disks, start).is_some(),
            }
        })
    }
}
