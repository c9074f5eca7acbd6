//! Choosing between the ways that a list's numbers could be meant.

use crate::notation::{Draft, Entry, MoveList, Naming, ParameterError};
use crate::puzzle::{Disk, IllegalMove, MAX_DISKS, Move, Position, Puzzle};

/// What the numbers that look like disks are.
#[derive(Clone, Copy, PartialEq)]
enum Numbers {
    /// The smallest disk has this number.
    FromSmallest(Disk),
    /// The largest disk has this number.
    FromLargest(Disk),
    /// They count moves.
    NotDisks,
}

pub(super) struct Interpretation<'a> {
    naming: &'a Naming,
    numbers: Numbers,
    puzzle: Puzzle,
    /// How many disks the list numbers, or the puzzle has.
    disks: Disk,
}

/// How far a list plays under one interpretation.
pub(super) struct Trial {
    played: usize,
    pub position: Position,
    /// The largest disk that is named or picked up.
    pub disks_needed: Option<Disk>,
    pub refusal: Option<(Option<Move>, IllegalMove)>,
}

impl<'a> Interpretation<'a> {
    /// The interpretation under which most of `list` is legal, and the likeliest of any that tie.
    pub fn best(
        list: &MoveList,
        namings: &'a [Naming],
        draft: &Draft,
    ) -> Result<(Self, Trial), ParameterError> {
        // With no number given, the stack is as deep as it can be. Disks that are never touched
        // change nothing, and are dropped afterwards.
        let puzzle = draft.puzzle(draft.disks().unwrap_or(draft.max_disks()))?;
        let written = list.moves().iter().filter_map(|entry| entry.disk());
        let highest = written.filter(|&number| number <= MAX_DISKS).max();
        let mut kinds = vec![Numbers::FromSmallest(1)];
        if highest.is_some() {
            kinds.extend(list.may_be_numbered().then_some(Numbers::NotDisks));
            kinds.push(Numbers::FromSmallest(0));
            kinds.extend([1, 0].map(Numbers::FromLargest));
        }

        let mut best: Option<(Self, Trial)> = None;
        for (numbers, naming) in kinds
            .iter()
            .flat_map(|&k| namings.iter().map(move |n| (k, n)))
        {
            let named = match (numbers, highest) {
                (Numbers::FromSmallest(first) | Numbers::FromLargest(first), Some(highest)) => {
                    (highest + 1 - first).min(puzzle.disks())
                }
                _ => 0,
            };
            let reading = Self {
                naming,
                numbers,
                puzzle,
                disks: draft.disks().unwrap_or(named),
            };
            let trial = reading.play(list, |_| {});
            if trial.refusal.is_none() {
                return Ok((reading, trial));
            } else if best
                .as_ref()
                .is_none_or(|(_, best)| trial.played > best.played)
            {
                best = Some((reading, trial));
            }
        }
        Ok(best.expect("there is always a naming"))
    }

    pub fn legal_moves(&self, list: &MoveList, trial: &Trial) -> Vec<Move> {
        let mut moves = Vec::with_capacity(trial.played);
        self.play(list, |action| moves.push(action));
        moves
    }

    pub fn notes(&self) -> impl Iterator<Item = String> {
        let numbers = match self.numbers {
            Numbers::FromSmallest(1) => None,
            Numbers::FromSmallest(first) => Some(format!(
                "The list calls the smallest disk {first}. Here it is called disk 1."
            )),
            Numbers::FromLargest(first) => Some(format!(
                "The list calls the largest disk {first}. Messages here count from the smallest, \
                 so they call it disk {}.",
                self.disks
            )),
            Numbers::NotDisks => Some("The first numbers were read as counting the moves.".into()),
        };
        self.naming.note().into_iter().chain(numbers)
    }

    fn play(&self, list: &MoveList, mut on_move: impl FnMut(Move)) -> Trial {
        let mut position = *self.puzzle.start();
        let (mut played, mut largest, mut refusal) = (0, self.disks, None);
        for &entry in list.moves() {
            let action = self.action(entry, &position);
            let lifted = action.and_then(|action| position.top(action.from));
            largest = largest.max(lifted.unwrap_or(0));
            match self.judge(entry, action, &position) {
                Ok((disk, action)) => {
                    position.put(disk, action.to);
                    on_move(action);
                    played += 1;
                }
                Err(why) => {
                    refusal = Some((action, why));
                    break;
                }
            }
        }
        Trial {
            played,
            position,
            disks_needed: (!list.moves().is_empty()).then_some(largest.max(1)),
            refusal,
        }
    }

    /// The disk that `entry` names, if any. The inner None is a disk that the puzzle lacks.
    fn named_disk(&self, entry: Entry) -> Option<Option<Disk>> {
        let number = entry.disk()?;
        let disk = match self.numbers {
            Numbers::FromSmallest(first) => (number + 1).checked_sub(first),
            Numbers::FromLargest(first) => (self.disks + first).checked_sub(number),
            Numbers::NotDisks => return None,
        };
        Some(disk.filter(|disk| (1..=self.disks).contains(disk)))
    }

    fn action(&self, entry: Entry, position: &Position) -> Option<Move> {
        let from = match entry.from() {
            Some(name) => self.naming.tower(name),
            None => position.tower_of(self.named_disk(entry)??),
        };
        Some(Move::new(from, self.naming.tower(entry.to)))
    }

    fn judge(
        &self,
        entry: Entry,
        action: Option<Move>,
        position: &Position,
    ) -> Result<(Disk, Move), IllegalMove> {
        let rules = self.puzzle.rules();
        let action = action.ok_or(IllegalMove::NoSuchDisk)?;
        let (tower, top) = (action.from, rules.lift(position, action.from)?);
        match self.named_disk(entry) {
            Some(None) => Err(IllegalMove::NoSuchDisk),
            Some(Some(disk)) if disk != top => Err(IllegalMove::WrongDisk { disk, top, tower }),
            _ => Ok((rules.check(position, action)?, action)),
        }
    }
}
