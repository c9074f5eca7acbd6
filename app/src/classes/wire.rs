//! The JSON of the class routes. `docs/api.md` describes it.

use serde::{Deserialize, Serialize};

use super::{Aid, Plan, Stuck};

/// The answer to joining.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Membership {
    /// In English. [`Nickname::translate`](super::Nickname::translate) gives the one to show.
    pub nickname: String,
    pub token: String,
    /// A pupil who joined before there were cards has none stored, until the server is next asked.
    #[serde(default)]
    pub card: String,
    #[serde(flatten)]
    pub plan: Plan,
    /// Their wins. A game in progress would give a hidden minimum away.
    #[serde(default)]
    pub games: Vec<GameJson>,
}

/// Who is joining. With neither field, it is a new pupil.
#[derive(Default, Serialize, Deserialize)]
#[serde(
    default,
    deny_unknown_fields,
    expecting = "an object such as {\"card\": \"7KM3PX\"}"
)]
pub struct Joiner {
    pub card: Option<String>,
    /// The token that a new pupil is to have, so that asking again adds nobody.
    pub token: Option<String>,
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
    /// How many moves in a row have just been refused.
    #[serde(default)]
    pub refused: u32,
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
    /// The version of its [`NamesJson`].
    #[serde(default)]
    pub names_version: u32,
}

/// All that the room may see.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableJson {
    pub open: bool,
    pub revealed: bool,
    #[serde(flatten)]
    pub plan: Plan,
    pub joined: usize,
    /// One for each task.
    pub records: Vec<Option<Record>>,
    /// Whether it was asked for with the teacher's key, which a projector must not keep.
    pub is_teacher: bool,
}

impl ClassJson {
    pub fn table(&self, is_teacher: bool) -> TableJson {
        let record = |task| {
            let counts = || {
                self.pupils
                    .iter()
                    .filter_map(move |it| Some(it.win(task)?.count))
            };
            let moves = counts().min()?;
            let holders = counts().filter(|&count| count == moves).count();
            Some(Record { moves, holders })
        };
        TableJson {
            open: self.open,
            revealed: self.revealed,
            plan: self.plan.clone(),
            joined: self.pupils.len(),
            records: (0..self.plan.tasks.len()).map(record).collect(),
            is_teacher,
        }
    }
}

/// The class's best for one task.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub moves: usize,
    /// How many pupils have won in that many moves.
    pub holders: usize,
}

/// The class's name and its pupils' real names, which the server cannot read.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with version and text")]
pub struct NamesJson {
    /// It counts the writes, so 0 is no names.
    pub version: u32,
    pub text: String,
}

/// How to replace the private link.
#[derive(Default, Serialize, Deserialize)]
#[serde(
    default,
    deny_unknown_fields,
    expecting = "an object such as {\"cards\": true}"
)]
pub struct KeyChange {
    /// The key that it is to have, so that a lost answer locks nobody out.
    pub key: Option<String>,
    /// Whether every card is replaced too.
    pub cards: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PupilJson {
    /// It counts up from 1 in each class, and is never used again.
    pub id: u32,
    /// In English, as in [`Membership`].
    pub nickname: String,
    #[serde(default)]
    pub card: String,
    /// For each task that was begun, in order: the best win, or else the game in progress.
    pub games: Vec<GameJson>,
    /// The game on the pupil's board, as the server last heard of it.
    pub playing: Option<Playing>,
}

impl PupilJson {
    /// Adds a later game of a task. It never hides a win, nor an earlier try behind an empty board.
    pub fn put(&mut self, game: GameJson) {
        match self.games.binary_search_by_key(&game.task, |it| it.task) {
            Err(place) => self.games.insert(place, game),
            Ok(place) if !self.games[place].solved && game.count > 0 => self.games[place] = game,
            Ok(_) => {}
        }
    }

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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub why: Option<Stuck>,
    /// The game before this one, while this one has no moves.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last_try: Option<LastTry>,
    /// The pupil's page has stopped sending.
    pub away: bool,
    pub assisted: bool,
    /// Whole minutes since the board last changed.
    pub idle_minutes: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LastTry {
    pub count: usize,
    pub remaining: u64,
    pub position: String,
}

/// One pupil's moves in one task, as pairs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TaskMoves {
    pub best: Option<String>,
    pub latest: Option<String>,
}

/// What a teacher can change. What is left out stays as it is.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object such as {\"open\": false}")]
pub struct ClassChange {
    pub open: Option<bool>,
    pub revealed: Option<bool>,
    pub hide: Option<Vec<Aid>>,
}
