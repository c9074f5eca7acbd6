//! How each pupil is getting on.

use hanoi::Position;

use crate::classes::Task;
use crate::classes::wire::{Playing, PupilJson};
use crate::text::{counted, grouped};

/// A shorter pause is only thinking.
const PAUSE_MINUTES: u64 = 2;

/// In the order in which the teacher is needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Stuck,
    Working,
    /// Their page is closed, asleep or cut off.
    Away,
    Finished,
}

impl Standing {
    pub const ALL: [Self; 4] = [Self::Stuck, Self::Working, Self::Away, Self::Finished];

    pub fn of(pupil: &PupilJson, tasks: &[Task]) -> Self {
        match &pupil.playing {
            _ if (0..tasks.len()).all(|task| pupil.win(task).is_some()) => Self::Finished,
            Some(playing) if playing.away => Self::Away,
            Some(playing) if playing.stuck => Self::Stuck,
            Some(_) => Self::Working,
            None => Self::Away,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Stuck => "Stuck",
            Self::Working => "Working",
            Self::Away => "Away",
            Self::Finished => "Finished",
        }
    }
}

/// What the grid shows of one pupil.
#[derive(Clone, Debug, PartialEq)]
pub struct Tile {
    pub nickname: String,
    pub standing: Standing,
    pub task: usize,
    pub position: Position,
    pub progress: String,
    pub pause: Option<String>,
}

impl Tile {
    pub fn new(pupil: &PupilJson, tasks: &[Task]) -> Self {
        let last_won = pupil.games.last().filter(|game| game.solved);
        let (task, position, progress) = match (&pupil.playing, last_won) {
            (Some(playing), _) => (
                playing.task,
                playing.position.parse().ok(),
                progress(playing),
            ),
            (None, Some(won)) => (
                won.task,
                Some(*tasks[won.task].puzzle.goal()),
                solved(won.count),
            ),
            (None, None) => (0, None, "No moves yet".into()),
        };
        let standing = Standing::of(pupil, tasks);
        let unfinished = pupil
            .playing
            .as_ref()
            .filter(|_| standing != Standing::Finished);
        Self {
            nickname: pupil.nickname.clone(),
            standing,
            task,
            position: position.unwrap_or(*tasks[task].puzzle.start()),
            progress,
            pause: unfinished.and_then(|playing| pause(playing.idle_minutes)),
        }
    }
}

fn progress(playing: &Playing) -> String {
    match (playing.count, playing.remaining) {
        (0, _) => "No moves yet".into(),
        (_, 0) if playing.assisted => "Solved by the computer".into(),
        (count, 0) => solved(count),
        (count, left) => format!("{}, {} to go", counted(count, "move"), grouped(left)),
    }
}

fn solved(count: usize) -> String {
    format!("Solved in {}", counted(count, "move"))
}

fn pause(minutes: u64) -> Option<String> {
    let length = match (minutes / 60 / 24, minutes / 60) {
        _ if minutes < PAUSE_MINUTES => return None,
        (0, 0) => counted(minutes, "minute"),
        (0, hours) => counted(hours, "hour"),
        (days, _) => counted(days, "day"),
    };
    Some(format!("Still for {length}"))
}
