//! How each pupil is getting on.

use hanoi::Position;

use crate::classes::wire::{Playing, PupilJson};
use crate::classes::{Nickname, Stuck, Task};
use crate::text::t;

/// A pupil is called idle only after this long, since a shorter pause may be thought.
const PAUSE_MINUTES: u64 = 2;

/// How a pupil is getting on. Those who most need the teacher come first.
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

    /// Its CSS class.
    pub fn style(self) -> &'static str {
        match self {
            Self::Stuck => "Stuck",
            Self::Working => "Working",
            Self::Away => "Away",
            Self::Finished => "Finished",
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Stuck => t!(teacher_standing_stuck),
            Self::Working => t!(teacher_standing_working),
            Self::Away => t!(teacher_standing_away),
            Self::Finished => t!(teacher_standing_finished),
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
    /// Why they are stuck.
    pub why: Option<&'static str>,
}

impl Tile {
    pub fn new(pupil: &PupilJson, tasks: &[Task]) -> Self {
        let last_won = pupil.games.last().filter(|game| game.solved);
        let (task, position, progress) = match (&pupil.playing, last_won) {
            (Some(playing), _) => (
                playing.task,
                (playing
                    .last_try
                    .as_ref()
                    .map_or(&playing.position, |it| &it.position))
                .parse()
                .ok(),
                progress(playing),
            ),
            (None, Some(won)) => (
                won.task,
                Some(*tasks[won.task].puzzle.goal()),
                solved(won.count),
            ),
            (None, None) => (0, None, t!(teacher_no_moves).into()),
        };
        let standing = Standing::of(pupil, tasks);
        let unfinished = pupil
            .playing
            .as_ref()
            .filter(|_| standing != Standing::Finished);
        Self {
            nickname: Nickname::translate(&pupil.nickname),
            standing,
            task,
            position: position.unwrap_or(*tasks[task].puzzle.start()),
            progress,
            why: unfinished.and_then(|playing| playing.why).map(why_stuck),
            pause: unfinished.and_then(|playing| pause(playing.idle_minutes)),
        }
    }
}

fn why_stuck(why: Stuck) -> &'static str {
    match why {
        Stuck::Lost => t!(teacher_stuck_lost),
        Stuck::WrongTower => t!(teacher_stuck_wrong_tower),
        Stuck::Restarts => t!(teacher_stuck_restarts),
        Stuck::Undos => t!(teacher_stuck_undos),
        Stuck::Refusals => t!(teacher_stuck_refusals),
    }
}

fn progress(playing: &Playing) -> String {
    if let Some(last) = &playing.last_try {
        let progress = t!(teacher_progress, moves = last.count, left = last.remaining);
        return t!(teacher_last_try, progress);
    }
    match (playing.count, playing.remaining) {
        (0, _) => t!(teacher_no_moves).into(),
        (_, 0) if playing.assisted => t!(teacher_solved_by_computer).into(),
        (count, 0) => solved(count),
        (count, left) => t!(teacher_progress, moves = count, left),
    }
}

fn solved(count: usize) -> String {
    t!(teacher_solved_in, moves = count)
}

fn pause(minutes: u64) -> Option<String> {
    match (minutes / 60 / 24, minutes / 60) {
        _ if minutes < PAUSE_MINUTES => None,
        (0, 0) => Some(t!(teacher_still_minutes, minutes)),
        (0, hours) => Some(t!(teacher_still_hours, hours)),
        (days, _) => Some(t!(teacher_still_days, days)),
    }
}
