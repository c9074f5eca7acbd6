//! Each choice that can be made in reading a list, and how it is told.

use std::fmt;

use super::numbering::Numbering;
use super::reader::{Kind, MoveList, TowerLabel};
use super::split::{Ending, Part};
use crate::notation::ParameterNote;
use crate::puzzle::{Disk, Tower};
use crate::words::{counted, grouped, listed, shortened};

/// A note names this many skipped lines, and counts the rest.
const LINES_NAMED: usize = 5;

/// A choice that had to be made in reading a list. It prints as English, and its lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// A choice in reading the puzzle that was typed.
    Parameter(ParameterNote),
    /// Moves outside the one list were passed over.
    OnlyList {
        /// Where the list starts.
        line: usize,
    },
    /// Of several lists, the last was read.
    LastList {
        /// How many there are.
        lists: usize,
        /// Where the last starts.
        line: usize,
    },
    /// The list leaves moves out, and was judged up to there.
    Gap {
        /// Where they are left out.
        line: usize,
    },
    /// The list stops in the middle of a move.
    CutOff {
        /// Where it stops.
        line: usize,
    },
    /// The program stopped with an error.
    Crash {
        /// Where that is.
        line: usize,
    },
    /// The moves after the list are a summary of it.
    Recap {
        /// Where they start.
        line: usize,
    },
    /// One line has words that are not moves.
    SkippedLine {
        /// Which line.
        line: usize,
        /// The words, cut short and with no control characters.
        text: String,
    },
    /// Several lines have words that are not moves.
    SkippedLines {
        /// The first few of them.
        first: Vec<usize>,
        /// How many others there are.
        more: usize,
    },
    /// A number after the list is not its length.
    WrongTotal {
        /// Where the number is.
        line: usize,
        /// How many moves the list has.
        moves: usize,
    },
    /// No word gives a direction, and each move was read from its first tower to its second.
    ReadForward,
    /// No word gives a direction, and each move was read from its second tower to its first.
    ReadBackward,
    /// The list has its own names for the towers.
    Renamed {
        /// Those names.
        names: Vec<TowerLabel>,
        /// The tower that each is.
        towers: Vec<Tower>,
    },
    /// The list gives the smallest disk this number, and not 1.
    SmallestCalled(Disk),
    /// The list counts its disks from the largest.
    LargestCalled {
        /// The list's number for the largest.
        number: Disk,
        /// Its number when they are counted from the smallest.
        disk: Disk,
    },
    /// The list's numbers count its moves, and are not disks.
    MovesNumbered,
    /// This is the fewest disks that the moves need.
    DisksNeeded(Disk),
    /// Nothing tells how many disks there are, so it is this usual number.
    DisksUsual(Disk),
    /// A mistaken recursion prints the list, and its first call gives the puzzle.
    Recursion {
        /// The disks of that call.
        disks: Disk,
        /// Its goal.
        goal: Tower,
    },
    /// A heading gives the number of disks.
    DisksStated {
        /// That number.
        disks: Disk,
        /// The line that says so.
        line: usize,
    },
    /// A heading and the parameters disagree on the number of disks.
    DisksOverruled {
        /// The heading's number.
        disks: Disk,
        /// The line that says so.
        line: usize,
        /// The parameters' number, which was used.
        given: Disk,
    },
    /// No start was given, so it is tower A, though the first move is from another.
    StartUsual,
    /// The start is this tower, where the moves begin.
    StartElsewhere(Tower),
    /// A heading gives the start.
    StartStated {
        /// That tower.
        start: Tower,
        /// The line that says so.
        line: usize,
    },
    /// The goal is this tower, where the moves rebuild the stack.
    GoalRebuilt(Tower),
    /// The goal is this tower, the last.
    GoalUsual(Tower),
    /// The goal is this tower, which the list calls its destination.
    GoalNamed(Tower),
    /// A heading gives the goal.
    GoalStated {
        /// That tower.
        goal: Tower,
        /// The line that says so.
        line: usize,
    },
    /// A heading gives another goal than the one that was used.
    GoalOverruled {
        /// The heading's goal.
        goal: Tower,
        /// The line that says so.
        line: usize,
    },
    /// The puzzle is only a guess, so no detour was looked for.
    Guessed,
    /// The puzzle is too large to search, so no detour was looked for.
    TooLarge,
}

impl Note {
    /// Which list was read, where it ends, and which lines were skipped.
    pub(super) fn on_reading(list: &MoveList<'_>, part: &Part<'_>) -> Vec<Self> {
        let mut notes = Vec::new();
        let (line, lists) = (part.first.line, part.lists);
        notes.extend((part.moves.start > 0).then_some(match lists {
            1 => Self::OnlyList { line },
            _ => Self::LastList { lists, line },
        }));
        notes.extend(match part.ending {
            Ending::Whole => None,
            Ending::Gap(line) => Some(Self::Gap { line }),
            Ending::CutOff(line) => Some(Self::CutOff { line }),
            Ending::Crash(line) => Some(Self::Crash { line }),
            Ending::Summary(line) => Some(Self::Recap { line }),
        });

        let skipped_lines = || list.skipped.iter().filter(|skipped| part.reaches(skipped));
        let mut named = skipped_lines()
            .filter(|skipped| skipped.kind != Kind::Count && !skipped.kind.ends_a_list());
        let first: Vec<_> = named.by_ref().take(LINES_NAMED).collect();
        notes.extend(match first[..] {
            [] => None,
            [only] => Some(Self::SkippedLine {
                line: only.line,
                text: shortened(only.text),
            }),
            _ => Some(Self::SkippedLines {
                first: first.iter().map(|skipped| skipped.line).collect(),
                more: named.count() + list.skipped_not_kept,
            }),
        });
        let moves = part.moves.len();
        let total = skipped_lines().find(|skipped| {
            skipped.kind == Kind::Count
                && skipped.moves_before == part.moves.end
                && skipped.touches_last
        });
        let digits = |text: &str| text.matches(char::is_numeric).collect::<String>();
        let wrong = total.filter(|total| digits(total.text) != moves.to_string());
        notes.extend(wrong.map(|total| Self::WrongTotal {
            line: total.line,
            moves,
        }));
        notes
    }

    /// What the list's numbers mean, unless it is the usual thing.
    pub(super) fn on_numbering(numbering: Numbering, disks: Disk) -> Option<Self> {
        (numbering != Numbering::USUAL).then_some(match numbering {
            Numbering::FromSmallest(number) => Self::SmallestCalled(number),
            Numbering::FromLargest(number) => Self::LargestCalled {
                number,
                disk: disks,
            },
            Numbering::NotDisks => Self::MovesNumbered,
        })
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let some = |disks: &Disk| counted(disks, "disk");
        let text = match self {
            Self::Parameter(note) => note.to_string(),
            Self::OnlyList { line } => {
                format!("Only the list that starts on line {line} was read.")
            }
            Self::LastList { lists, line } => {
                format!("There are {lists} lists of moves. The last, on line {line}, was read.")
            }
            Self::Gap { line } => {
                format!("Moves are left out on line {line}, so the list was judged up to there.")
            }
            Self::CutOff { line } => {
                format!("The list is cut off on line {line}, so it was judged up to there.")
            }
            Self::Crash { line } => format!("The program stopped with an error on line {line}."),
            Self::Recap { line } => {
                format!("The list ends before line {line}. What follows was taken for a summary.")
            }
            Self::SkippedLine { line, text } => {
                format!("Skipped words on line {line} that are not moves: “{text}”.")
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
            Self::Renamed { names, towers } => {
                let (names, towers) = (listed(names, "and"), listed(towers, "and"));
                format!("Towers {names} were read as {towers}.")
            }
            Self::SmallestCalled(number) => {
                format!("The list calls the smallest disk {number}. Here it is called disk 1.")
            }
            Self::LargestCalled { number, disk } => format!(
                "The list calls the largest disk {number}. Messages here count from the smallest, \
                 so they call it disk {disk}."
            ),
            Self::MovesNumbered => "The first numbers were read as counting the moves.".into(),
            Self::DisksNeeded(disks) => format!(
                "Checked with {}, the fewest that these moves need.",
                some(disks)
            ),
            Self::DisksUsual(disks) => format!("Checked with {}, the usual number.", some(disks)),
            Self::Recursion { disks, goal } => format!(
                "Checked with {} and goal {goal}, since a mistaken recursion prints this list for those.",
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
            Self::GoalNamed(goal) => {
                format!("The goal is {goal}, which the list calls its destination.")
            }
            Self::GoalStated { goal, line } => format!("The goal is {goal}, as line {line} says."),
            Self::GoalOverruled { goal, line } => format!(
                "Line {line} says that the goal is {goal}, but it was checked with another."
            ),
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
