//! Playing a list under one interpretation of its tower names and disk numbers.

use super::Strictness;
use super::naming::Naming;
use super::numbering::{Named, Numbering};
use super::reader::{Entry, Label, MAX_NAMES, MoveList};
use crate::notation::{Draft, ParameterError};
use crate::puzzle::{Disk, IllegalMove, Move, Position, Puzzle, Tower};

/// How many moves are enough to tell how a list names its towers and numbers its disks.
const SAMPLE_MOVES: usize = 4096;

#[derive(Clone, Debug)]
pub(super) struct Interpretation {
    pub naming: Naming,
    pub numbering: Numbering,
    /// If the number of disks is not given, this has the most allowed, so that any list can be
    /// played.
    pub puzzle: Puzzle,
    /// How many disks there are, or if that is not known, how many the labels speak of.
    pub disks: Disk,
    pub is_open_ended: bool,
    /// The tower for each of the list's names.
    towers: [Option<Tower>; MAX_NAMES + 1],
}

/// Why a list was not played to its end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Stop {
    Illegal(Option<Move>, IllegalMove),
    UnknownTower,
}

/// How far a list plays.
#[derive(Clone, Copy, Debug)]
pub(super) struct Trial {
    pub played: usize,
    pub position: Position,
    /// The largest disk that is picked up.
    pub largest: Disk,
    pub stop: Option<Stop>,
}

impl Interpretation {
    /// The interpretation under which most of `entries` is legal. A tie goes to the likelier.
    pub fn best(
        entries: &[Entry],
        list: &MoveList<'_>,
        draft: &Draft,
        strictness: Strictness,
    ) -> Result<(Self, Trial), ParameterError> {
        let sample = &entries[..entries.len().min(SAMPLE_MOVES)];
        let numbering = Numbering::of(sample, list.has_only_loose_numbers(), strictness);
        let puzzle = draft.puzzle(draft.disks().unwrap_or(draft.max_disks()))?;
        let namings = Naming::all_for(
            sample,
            entries.last().copied(),
            &list.names,
            draft,
            strictness,
        );
        let mut best: Option<(Self, Trial)> = None;
        // Another numbering is not needed if the usual one plays to the end.
        let usual = (numbering != Numbering::USUAL).then_some(Numbering::USUAL);
        for (kind, naming) in (usual.into_iter().chain([numbering]))
            .flat_map(|kind| namings.iter().map(move |naming| (kind, naming)))
        {
            let is_from_largest = matches!(kind, Numbering::FromLargest(_));
            let named = kind.disks_named(if is_from_largest { entries } else { sample });
            let interpretation = Self {
                towers: std::array::from_fn(|at| naming.tower(list.names.get(at)?)),
                naming: naming.clone(),
                numbering: kind,
                puzzle,
                disks: draft.disks().unwrap_or(named.min(puzzle.disks())),
                is_open_ended: draft.disks().is_none(),
            };
            let trial = interpretation.play(entries);
            if trial.stop.is_none() {
                return Ok((interpretation, trial));
            } else if kind == numbering
                && best
                    .as_ref()
                    .is_none_or(|(_, best)| trial.played > best.played)
            {
                best = Some((interpretation, trial));
            }
        }
        Ok(best.expect("there is always a naming"))
    }

    /// The same names and numbers, on a puzzle that is now known.
    pub fn on(&self, puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            disks: puzzle.disks(),
            is_open_ended: false,
            ..self.clone()
        }
    }

    /// The move's start, if it has one, and its destination. None if it names an unknown tower.
    #[inline]
    pub fn route(&self, entry: Entry) -> Option<(Option<Tower>, Tower)> {
        let from = match entry.from() {
            Some(name) => Some(self.towers[name]?),
            None => None,
        };
        Some((from, self.towers[entry.to()]?))
    }

    /// The first move, among the first few thousand, that has a name which is no tower's.
    pub fn first_stranger(&self, entries: &[Entry]) -> Option<usize> {
        (entries.iter().take(SAMPLE_MOVES)).position(|&entry| self.route(entry).is_none())
    }

    pub fn play(&self, entries: &[Entry]) -> Trial {
        let (mut position, mut largest) = (*self.puzzle.start(), 0);
        for (played, &entry) in entries.iter().enumerate() {
            match self.step(entry, &mut position) {
                Ok((disk, _)) => largest = largest.max(disk),
                Err(stop) => {
                    let lifted = self.route(entry).and_then(|(from, _)| position.top(from?));
                    // A list that numbers its disks has no others.
                    let has_number =
                        entry.number().is_some() && self.numbering != Numbering::NotDisks;
                    let largest = largest.max(lifted.filter(|_| !has_number).unwrap_or(0));
                    return Trial {
                        played,
                        position,
                        largest,
                        stop: Some(stop),
                    };
                }
            }
        }
        Trial {
            played: entries.len(),
            position,
            largest,
            stop: None,
        }
    }

    /// `entries` must be legal. The moves take their place in memory.
    pub fn moves(&self, entries: Vec<Entry>) -> Vec<Move> {
        let has_starts = entries
            .iter()
            .fold(true, |all, entry| all & entry.from().is_some());
        let mut position = *self.puzzle.start();
        let towers = self.towers.map(|tower| tower.unwrap_or(Tower::A));
        let entries = entries.into_iter();
        match has_starts {
            true => entries
                .map(|entry| Move::new(towers[entry.from().unwrap_or(0)], towers[entry.to()]))
                .collect(),
            false => entries
                .map(|entry| self.step(entry, &mut position).expect("it is legal").1)
                .collect(),
        }
    }

    #[inline]
    fn step(&self, entry: Entry, position: &mut Position) -> Result<(Disk, Move), Stop> {
        let (from, to) = self.route(entry).ok_or(Stop::UnknownTower)?;
        let named = match (entry.label(), self.numbering) {
            (None, _) => Named::Nothing,
            // Which disk is the largest is not known yet, and need not be if the move has a start.
            (Some(Label::Size(_)), _) if self.is_open_ended && from.is_some() => Named::Nothing,
            (label @ Some(Label::Number(_)), Numbering::FromSmallest(_)) => {
                self.numbering.disk(label, self.puzzle.disks())
            }
            (label, _) => self.numbering.disk(label, self.disks),
        };
        let from = match (from, named) {
            (Some(from), _) => from,
            (None, Named::Disk(disk)) => position.tower_of(disk),
            (None, _) => return Err(Stop::Illegal(None, IllegalMove::NoSuchDisk)),
        };
        let (rules, action) = (self.puzzle.rules(), Move::new(from, to));
        let illegal = |why| Stop::Illegal(Some(action), why);
        let top = rules.lift(position, from).map_err(illegal)?;
        match named {
            Named::Missing => return Err(illegal(IllegalMove::NoSuchDisk)),
            Named::Disk(disk) if disk != top => {
                return Err(illegal(IllegalMove::WrongDisk {
                    disk,
                    top,
                    tower: from,
                }));
            }
            _ => rules.check(position, action).map_err(illegal)?,
        };
        position.shift(top, from, to);
        Ok((top, action))
    }
}

impl Trial {
    /// The tower that has all of the smallest `disks`, if they have left the start for it.
    pub fn rebuilt(&self, disks: Disk, start: &Position) -> Option<Tower> {
        let tower = self.position.towers().next()?;
        let is_rebuilt = self.stop.is_none() && disks > 0 && self.position.pile(tower) >= disks;
        (is_rebuilt && start.single_tower() != Some(tower)).then_some(tower)
    }
}
