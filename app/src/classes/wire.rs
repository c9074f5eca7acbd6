//! The JSON of the class routes. `docs/api.md` describes it.

use serde::{Deserialize, Serialize};

use super::{Aid, Task};
use crate::levels::{CHAPTERS, Chapter};
use crate::text::t;

/// What a teacher has set.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub tasks: Vec<Task>,
    pub hide: Vec<Aid>,
}

impl Plan {
    /// A few words that tell it from a teacher's other classes.
    pub fn title(&self) -> String {
        let slugs = || {
            self.tasks
                .iter()
                .map(|task| task.level().map(|level| level.slug))
        };
        let is_it =
            |chapter: &&Chapter| slugs().eq(chapter.levels.iter().map(|level| Some(level.slug)));
        if let Some(chapter) = CHAPTERS.iter().find(is_it) {
            return chapter.title.text().into();
        }
        match &self.tasks[..] {
            [] => String::new(),
            [only] => only.name(),
            [first, .., last] => {
                let (tasks, first, last) = (self.tasks.len(), first.name(), last.name());
                t!(classes_plan_title, tasks, first, last)
            }
        }
    }
}

/// The answer to joining.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Membership {
    /// In English. [`Nickname::translate`](super::Nickname::translate) gives the one to show.
    pub nickname: String,
    pub token: String,
    #[serde(flatten)]
    pub plan: Plan,
}

/// A pupil's game, finished or not.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(
    deny_unknown_fields,
    expecting = "an object with task, moves and millis"
)]
pub struct GameReport {
    pub task: usize,
    /// As pairs: "AC AB".
    pub moves: String,
    pub millis: u64,
    #[serde(default)]
    pub hinted: bool,
    /// Step or Auto Solve made a move, so it cannot count as solved.
    #[serde(default)]
    pub assisted: bool,
}

/// All that the teacher sees.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClassJson {
    /// Whether pupils can still join.
    pub open: bool,
    /// Whether the class's table shows the minimum.
    pub revealed: bool,
    #[serde(flatten)]
    pub plan: Plan,
    pub pupils: Vec<PupilJson>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PupilJson {
    /// It counts up from 1 in each class, and is never used again.
    pub id: u32,
    /// In English, as in [`Membership`].
    pub nickname: String,
    /// For each task that was begun, in order: the best win, or else the game in progress.
    pub games: Vec<GameJson>,
    /// The game on the pupil's board, if the server has heard of it since it started.
    pub playing: Option<Playing>,
}

impl PupilJson {
    pub fn win(&self, task: usize) -> Option<&GameJson> {
        self.games
            .iter()
            .find(|game| game.task == task && game.solved)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameJson {
    pub task: usize,
    pub count: usize,
    /// The fewest moves still to make.
    pub remaining: u64,
    pub solved: bool,
    pub millis: u64,
    pub hinted: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Playing {
    pub task: usize,
    pub count: usize,
    pub remaining: u64,
    pub position: String,
    pub stuck: bool,
    /// The pupil's page has stopped sending.
    pub away: bool,
    pub assisted: bool,
    /// Whole minutes since the board last changed.
    pub idle_minutes: u64,
}

/// One pupil's moves in one task, as pairs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TaskMoves {
    pub best: Option<String>,
    pub latest: Option<String>,
}

/// What a teacher can change. What is left out stays as it is.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object such as {\"open\": false}")]
pub struct ClassChange {
    pub open: Option<bool>,
    pub revealed: Option<bool>,
}
