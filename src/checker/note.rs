//! Each choice that can be made in reading a list, and how it is told.

use std::fmt;

use super::numbering::Numbering;
use super::split::{Ending, Part};
use crate::notation::moves::{Kind, MoveList};
use crate::puzzle::{Disk, Tower};
use crate::words::{counted, grouped, listed, quoted};

/// A note names this many skipped lines, and counts the rest.
const LINES_NAMED: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Note {
    OnlyList {
        line: usize,
    },
    LastList {
        lists: usize,
        line: usize,
    },
    Ended(Ending),
    SkippedLine {
        line: usize,
        text: String,
    },
    SkippedLines {
        first: Vec<usize>,
        more: usize,
    },
    WrongTotal {
        line: usize,
        moves: usize,
    },
    ReadForward,
    ReadBackward,
    Renamed {
        names: String,
        towers: String,
    },
    Renumbered {
        numbering: Numbering,
        disks: Disk,
    },
    DisksNeeded(Disk),
    DisksUsual(Disk),
    DisksLikely(Disk),
    DisksStated {
        disks: Disk,
        line: usize,
    },
    DisksOverruled {
        disks: Disk,
        line: usize,
        given: Disk,
    },
    StartUsual,
    StartElsewhere(Tower),
    StartStated {
        start: Tower,
        line: usize,
    },
    GoalRebuilt(Tower),
    GoalUsual(Tower),
    GoalLikely(Tower),
    GoalNamed(Tower),
    GoalStated {
        goal: Tower,
        line: usize,
    },
    GoalOverruled {
        goal: Tower,
        line: usize,
    },
    Reversed,
    Guessed,
    TooLarge,
}

impl Note {
    /// What was and was not read.
    pub fn on_reading(list: &MoveList<'_>, part: &Part) -> Vec<Self> {
        let mut notes = Vec::new();
        let lists = part.lists + list.bracketed_lists.saturating_sub(1);
        notes.extend(part.line.or(list.excerpt_line).map(|line| match lists {
            1 => Self::OnlyList { line },
            _ => Self::LastList { lists, line },
        }));
        notes.extend((part.ending != Ending::Whole).then_some(Self::Ended(part.ending)));

        let asides = || list.asides.iter().filter(|aside| part.reaches(aside));
        let mut skipped =
            asides().filter(|aside| !matches!(aside.kind, Kind::Count | Kind::Gap | Kind::CutOff));
        let first: Vec<_> = skipped.by_ref().take(LINES_NAMED).collect();
        notes.extend(match first[..] {
            [] => None,
            [only] => Some(Self::SkippedLine {
                line: only.line,
                text: quoted(only.text),
            }),
            _ => Some(Self::SkippedLines {
                first: first.iter().map(|aside| aside.line).collect(),
                more: skipped.count() + list.asides_left_out,
            }),
        });
        let moves = part.moves.len();
        let total = asides().find(|aside| {
            aside.kind == Kind::Count && aside.moves_before == part.moves.end && aside.touches_last
        });
        let digits = |text: &str| text.matches(char::is_numeric).collect::<String>();
        let wrong = total.filter(|total| digits(total.text) != moves.to_string());
        notes.extend(wrong.map(|total| Self::WrongTotal {
            line: total.line,
            moves,
        }));
        notes
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let some = |disks: &Disk| counted(disks, "disk");
        let text = match self {
            Self::OnlyList { line } => {
                format!("Only the list that starts on line {line} was read.")
            }
            Self::LastList { lists, line } => {
                format!("There are {lists} lists of moves. The last, on line {line}, was read.")
            }
            Self::Ended(Ending::Whole) => "The whole list was read.".into(),
            Self::Ended(Ending::Gap(line)) => {
                format!("Moves are left out on line {line}, so the list was judged up to there.")
            }
            Self::Ended(Ending::CutOff(line)) => {
                format!("The list is cut off on line {line}, so it was judged up to there.")
            }
            Self::Ended(Ending::Summary(line)) => format!(
                "The list is complete before line {line}. What follows was taken for a \
                 summary."
            ),
            Self::SkippedLine { line, text } => {
                format!("Skipped words on line {line} that are not moves: {text}.")
            }
            Self::SkippedLines { first, more } => {
                let more = (*more > 0).then(|| format!("{} more", grouped(more)));
                let lines = listed(first.iter().map(usize::to_string).chain(more), "and");
                format!("Skipped words on lines {lines} that are not moves.")
            }
            Self::WrongTotal { line, moves } => format!(
                "If the number on line {line} is a total, it is wrong: the list has {}.",
                counted(moves, "move")
            ),
            Self::ReadBackward => {
                "No word says which way the moves go. Each was read as going from its \
                 second tower to its first."
                    .into()
            }
            Self::ReadForward => {
                "No word says which way the moves go. Each was read as going from its first \
                 tower to its second."
                    .into()
            }
            Self::Renamed { names, towers } => format!("Towers {names} were read as {towers}."),
            Self::Renumbered { numbering, disks } => match numbering {
                Numbering::FromSmallest(first) => {
                    format!("The list calls the smallest disk {first}. Here it is called disk 1.")
                }
                Numbering::FromLargest(first) => format!(
                    "The list calls the largest disk {first}. Messages here count from the smallest, \
                     so they call it disk {disks}."
                ),
                Numbering::NotDisks => "The first numbers were read as counting the moves.".into(),
            },
            Self::DisksNeeded(disks) => format!(
                "Checked with {}, the fewest that these moves need.",
                some(disks)
            ),
            Self::DisksUsual(disks) => format!("Checked with {}, the usual number.", some(disks)),
            Self::DisksLikely(disks) => format!(
                "Checked with {}, since the list is close to that solution.",
                some(disks)
            ),
            Self::DisksStated { disks, line } => {
                format!("Checked with {}, as line {line} says.", some(disks))
            }
            Self::DisksOverruled { disks, line, given } => format!(
                "Line {line} says {}, but it was checked with {given}.",
                some(disks)
            ),
            Self::StartUsual => "No start was given, so every disk starts on A.".into(),
            Self::StartElsewhere(start) => {
                format!("The start is taken to be {start}, where the moves begin.")
            }
            Self::StartStated { start, line } => {
                format!("The start is {start}, as line {line} says.")
            }
            Self::GoalRebuilt(goal) => {
                format!("The goal is taken to be {goal}, where the moves rebuild the stack.")
            }
            Self::GoalUsual(goal) => format!("The goal is taken to be {goal}, the last tower."),
            Self::GoalLikely(goal) => {
                format!("The goal is taken to be {goal}, where the moves are heading.")
            }
            Self::GoalNamed(goal) => {
                format!("The goal is {goal}, which the list calls its destination.")
            }
            Self::GoalStated { goal, line } => format!("The goal is {goal}, as line {line} says."),
            Self::GoalOverruled { goal, line } => format!(
                "Line {line} says that the goal is {goal}, but it was checked with another."
            ),
            Self::Reversed => {
                "The moves would be legal with “from” and “to” swapped in each.".into()
            }
            Self::Guessed => {
                "The puzzle is only a guess, so detours are not looked for. Give the disks \
                 and the goal to have them."
                    .into()
            }
            Self::TooLarge => {
                "This puzzle is too large to search, so detours are not looked for.".into()
            }
        };
        f.write_str(&text)
    }
}
