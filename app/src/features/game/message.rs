//! What the game says.

use hanoi::puzzle::Disk;
use hanoi::solver::{Purpose, Step};
use hanoi::{Game, Move, Puzzle};

use super::lost::Lost;
use crate::components::board::Held;
use crate::text::{explained, extra_rule, or_list, sentences, t};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tone {
    #[default]
    Plain,
    Refusal,
    /// Worth reading, but nothing was refused.
    Advice,
    Cheer,
}

/// The line under the board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Announcement {
    pub text: String,
    pub tone: Tone,
    /// How many bytes at the start of a cheer are its headline.
    pub headline_length: usize,
    /// Counts the announcements, so that a screen reader speaks a repeat too.
    pub serial: u32,
}

pub fn welcome(game: &Game, is_beginner: bool) -> String {
    let (puzzle, moves) = (game.puzzle(), game.moves().len());
    match (moves, extra_rule(puzzle.rules())) {
        (0, None) if is_beginner => sentences([task(puzzle).as_str(), t!(game_how_to_lift)]),
        (0, _) => task(puzzle),
        _ => with_rule(&t!(game_welcome_back, moves), puzzle),
    }
}

pub fn task(puzzle: &Puzzle) -> String {
    let task = match puzzle.goal().single_tower() {
        Some(tower) => t!(game_task_one_tower, tower, disks = puzzle.disks()),
        None => t!(game_task_picture).into(),
    };
    with_rule(&task, puzzle)
}

fn with_rule(text: &str, puzzle: &Puzzle) -> String {
    sentences([text, extra_rule(puzzle.rules()).unwrap_or_default()])
}

pub fn lifted(held: &Held) -> String {
    let holding = t!(game_holding_disk, disk = held.disk, from = held.from);
    let takers = match &held.legal[..] {
        [] => t!(game_no_tower_can_take).into(),
        towers => t!(game_towers_can_take, towers = or_list(towers)),
    };
    sentences([holding.as_str(), &takers])
}

pub fn moved(disk: Disk, Move { from, to }: Move) -> String {
    t!(game_moved, disk, from, to)
}

pub fn auto_solve(is_running: bool, moves_left: Option<u128>) -> String {
    match (is_running, moves_left) {
        (true, Some(moves)) => t!(game_solving_in, moves),
        (true, None) => t!(game_solving).into(),
        (false, Some(moves)) => t!(game_paused_with, moves),
        (false, None) => t!(game_paused).into(),
    }
}

/// The move and what it is for, and then `aim`: the sub-goal, unless this move is the point of it.
pub fn hint(step: Step, aim: Option<String>) -> String {
    let Some(aim) = aim else {
        return t!(game_hint_explained, explanation = explained(step));
    };
    let (disk, Move { from, to }) = (step.disk, step.action);
    let hint = match step.purpose {
        Purpose::MakesWay {
            disk: larger,
            to: goal,
            ..
        } => t!(game_hint_makes_way, disk, from, to, larger, goal),
        _ => t!(game_hint_move, disk, from, to),
    };
    sentences([hint.as_str(), &aim])
}

pub fn offer_of_help(lost: Lost) -> &'static str {
    match lost {
        Lost::Circling => t!(game_lost_circling),
        Lost::Drifting => t!(game_lost_drifting),
    }
}

/// A kind word when the whole stack has been rebuilt on a tower that is not the goal.
pub fn wrong_tower(game: &Game) -> Option<String> {
    let (tower, goal) = game.misplaced_stack()?;
    Some(t!(game_wrong_tower, tower, goal))
}
