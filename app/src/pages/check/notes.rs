//! The choices that were made in reading a list, in the visitor's language.

use hanoi::checker::{Note, TowerLabel};

use crate::text::{InWords, and_list, comma_list, t};

impl InWords for Note {
    // A line's number is not grouped, so that it looks as it does beside the box.
    fn in_words(&self) -> String {
        match self {
            Self::Parameter(note) => note.in_words(),
            Self::OnlyList { line } => t!(checker_note_only_list, line = line.to_string()),
            Self::LastList { lists, line } => t!(
                checker_note_last_list,
                lists = lists.to_string(),
                line = line.to_string()
            ),
            Self::Gap { line } => t!(checker_note_gap, line = line.to_string()),
            Self::CutOff { line } => t!(checker_note_cut_off, line = line.to_string()),
            Self::Crash { line } => t!(checker_note_crash, line = line.to_string()),
            Self::Recap { line } => t!(checker_note_recap, line = line.to_string()),
            Self::SkippedLine { line, text } => {
                t!(checker_note_skipped_line, line = line.to_string(), text)
            }
            Self::SkippedLines { first, more: 0 } => {
                t!(checker_note_skipped_lines, lines = and_list(first))
            }
            Self::SkippedLines { first, more } => t!(
                checker_note_skipped_many_lines,
                lines = comma_list(first),
                more
            ),
            Self::WrongTotal { line, moves } => {
                t!(checker_note_wrong_total, line = line.to_string(), moves)
            }
            Self::ReadForward => t!(checker_note_read_forward).into(),
            Self::ReadBackward => t!(checker_note_read_backward).into(),
            Self::Renamed { names, towers } => {
                let names = and_list(names.iter().map(InWords::in_words));
                t!(checker_note_renamed, names, towers = and_list(towers))
            }
            Self::SmallestCalled(number) => t!(checker_note_smallest_called, number),
            Self::LargestCalled { number, disk } => t!(checker_note_largest_called, number, disk),
            Self::MovesNumbered => t!(checker_note_moves_numbered).into(),
            Self::DisksNeeded(disks) => t!(checker_note_disks_needed, disks),
            Self::DisksUsual(disks) => t!(checker_note_disks_usual, disks),
            Self::Recursion { disks, goal } => t!(checker_note_recursion, disks, goal),
            Self::DisksStated { disks, line } => {
                t!(checker_note_disks_stated, disks, line = line.to_string())
            }
            Self::DisksOverruled { disks, line, given } => t!(
                checker_note_disks_overruled,
                disks,
                line = line.to_string(),
                given
            ),
            Self::StartUsual => t!(checker_note_start_usual).into(),
            Self::StartElsewhere(start) => t!(checker_note_start_elsewhere, start),
            Self::StartStated { start, line } => {
                t!(checker_note_start_stated, start, line = line.to_string())
            }
            Self::GoalRebuilt(goal) => t!(checker_note_goal_rebuilt, goal),
            Self::GoalUsual(goal) => t!(checker_note_goal_usual, goal),
            Self::GoalNamed(goal) => t!(checker_note_goal_named, goal),
            Self::GoalStated { goal, line } => {
                t!(checker_note_goal_stated, goal, line = line.to_string())
            }
            Self::GoalOverruled { goal, line } => {
                t!(checker_note_goal_overruled, goal, line = line.to_string())
            }
            Self::Guessed => t!(checker_note_guessed).into(),
            Self::TooLarge => t!(checker_note_too_large).into(),
        }
    }
}

impl InWords for TowerLabel {
    fn in_words(&self) -> String {
        String::from(match self {
            Self::Written(text) => text.as_str(),
            Self::Left => t!(checker_tower_left),
            Self::Middle => t!(checker_tower_middle),
            Self::Right => t!(checker_tower_right),
            Self::Source => t!(checker_tower_source),
            Self::Auxiliary => t!(checker_tower_auxiliary),
            Self::Destination => t!(checker_tower_destination),
        })
    }
}
