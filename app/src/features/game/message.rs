//! What the game says.

use hanoi::{Disk, Game, Move, Purpose, Puzzle, Step};

use super::lost::Lost;
use crate::components::board::Held;
use crate::text::{counted, explained, listed};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tone {
    #[default]
    Plain,
    Refusal,
    /// Worth reading, but nothing was refused.
    Advice,
    Cheer,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Message {
    pub text: String,
    pub tone: Tone,
    /// Counts the messages, so that a repeat can be announced again.
    pub serial: u32,
}

pub fn welcome(game: &Game, is_beginner: bool) -> String {
    let (puzzle, moves) = (game.puzzle(), game.moves().len());
    match (moves, puzzle.rules().extra_rule()) {
        (0, None) if is_beginner => {
            format!("{} Tap a tower to pick up its top disk.", task(puzzle))
        }
        (0, _) => task(puzzle),
        _ => with_rule(
            format!("Welcome back! You have made {}.", counted(moves, "move")),
            puzzle,
        ),
    }
}

pub fn unclaimed(moves: usize) -> String {
    let moves = counted(moves, "move");
    format!("A game of {moves} was left here.")
}

pub fn task(puzzle: &Puzzle) -> String {
    let task = match (puzzle.goal().single_tower(), puzzle.disks()) {
        (Some(tower), 1) => format!("Move the disk to tower {tower}."),
        (Some(tower), 2) => format!("Move both disks to tower {tower}."),
        (Some(tower), disks) => format!("Move all {disks} disks to tower {tower}."),
        (None, _) => "Make the board match the goal picture.".into(),
    };
    with_rule(task, puzzle)
}

fn with_rule(text: String, puzzle: &Puzzle) -> String {
    puzzle
        .rules()
        .extra_rule()
        .into_iter()
        .fold(text, |text, rule| format!("{text} {rule}"))
}

pub fn lifted(held: &Held) -> String {
    let takers = match &held.legal[..] {
        [] => "No other tower can take it, so put it back.".into(),
        towers => format!("Tower {} can take it.", listed(towers, "or")),
    };
    format!("Holding disk {} from {}. {takers}", held.disk, held.from)
}

pub fn moved(disk: Disk, Move { from, to }: Move) -> String {
    format!("Moved disk {disk} from {from} to {to}.")
}

pub fn auto_solve(is_running: bool, moves_left: Option<u128>) -> String {
    match (is_running, moves_left.map(|left| counted(left, "move"))) {
        (true, Some(left)) => format!("Solving it from here in {left}."),
        (true, None) => "Solving it from here.".into(),
        (false, Some(left)) => format!("Paused, with {left} to go."),
        (false, None) => "Paused.".into(),
    }
}

/// The move and what it is for, and then `aim`: the sub-goal, unless this move is the point of it.
pub fn hint(step: Step, aim: Option<String>) -> String {
    let (disk, Move { from, to }) = (step.disk, step.action);
    match (aim, step.purpose) {
        (
            Some(aim),
            Purpose::MakesWay {
                disk: larger,
                to: goal,
                ..
            },
        ) => format!(
            "Hint: Disk {disk} goes from {from} to {to}, so disk {larger} can go to {goal}. {aim}"
        ),
        (Some(aim), _) => format!("Hint: Disk {disk} goes from {from} to {to}. {aim}"),
        (None, _) => format!("Hint: {}", explained(step)),
    }
}

pub fn offer_of_help(lost: Lost) -> &'static str {
    match lost {
        Lost::Circling => "Going round in circles? Everyone does! Hint shows you a way out.",
        Lost::Drifting => "The goal is slipping away. If you like, Hint shows you the way back.",
    }
}

/// A kind word when the whole stack has been rebuilt on a tower that is not the goal.
pub fn wrong_tower(game: &Game) -> Option<String> {
    let (tower, goal) = game.misplaced_stack()?;
    Some(format!(
        "Nice work, the whole stack is on {tower}! The goal is tower {goal}, so keep going."
    ))
}
