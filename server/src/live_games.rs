//! Each pupil's latest games. They are written to the store now and then, and a pupil's page sends
//! its game again every few seconds, so whatever is dropped here soon comes back.

use std::collections::HashSet;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use app::classes::Struggle;
use app::classes::wire::{GameJson, GameReport, LastTry, Playing, PupilJson};
use hanoi::{Move, Position, Review};
use quick_cache::Weighter;
use quick_cache::unsync::Cache;

use crate::store::{Attempt, PupilId, Store};

const MAX_BYTES: u64 = 32 << 20;
/// Long enough that a tablet which dozes while its pupil thinks is not taken for gone.
const AWAY_AFTER: Duration = Duration::from_secs(120);
const SAVE_EVERY: Duration = Duration::from_secs(10);
/// A commit of this many holds up a win for a few milliseconds at most.
const SAVED_AT_ONCE: usize = 32;

/// A game that has been replayed.
pub struct LiveGame {
    pub summary: GameJson,
    pub moves: Vec<Move>,
    position: Position,
    struggle: Struggle,
    assisted: bool,
    changed: Instant,
    heard: Instant,
    /// The unfinished game before it, while it has no moves.
    last_try: Option<Arc<LiveGame>>,
}

/// One game for each task that was begun. The last is the one on the board.
type Games = Vec<Arc<LiveGame>>;
type ByPupil = Cache<PupilId, Games, BySize>;

pub struct LiveGames {
    all: Mutex<ByPupil>,
    /// Each pupil and task whose game the store has yet to see.
    unsaved: Mutex<HashSet<(PupilId, usize)>>,
}

#[derive(Clone)]
struct BySize;

impl Weighter<PupilId, Games> for BySize {
    fn weight(&self, _: &PupilId, games: &Games) -> u64 {
        let size =
            |game: &Arc<LiveGame>| size_of::<LiveGame>() + size_of_val(&game.latest().moves[..]);
        (size_of::<(PupilId, Games)>() + games.iter().map(size).sum::<usize>()) as u64
    }
}

impl LiveGame {
    pub fn new(report: &GameReport, review: &Review) -> Self {
        let count = review.moves().len();
        let remaining = review.distance_after(count) as u64;
        Self {
            summary: GameJson {
                task: report.task,
                count,
                remaining,
                solved: remaining == 0 && !report.assisted,
                millis: report.millis,
                hinted: report.hinted || report.assisted,
            },
            moves: review.moves().into(),
            position: review.position_after(count),
            struggle: Struggle::new(review, report.refused),
            assisted: report.assisted,
            changed: Instant::now(),
            heard: Instant::now(),
            last_try: None,
        }
    }

    /// This game, or its last try if it has no moves.
    pub fn latest(&self) -> &Self {
        self.last_try.as_deref().unwrap_or(self)
    }

    fn playing(&self) -> Playing {
        Playing {
            task: self.summary.task,
            count: self.summary.count,
            remaining: self.summary.remaining,
            position: self.position.to_string(),
            stuck: self.struggle.stuck().is_some(),
            why: self.struggle.stuck(),
            last_try: self.last_try.as_ref().map(|game| LastTry {
                count: game.summary.count,
                remaining: game.summary.remaining,
                position: game.position.to_string(),
            }),
            away: self.heard.elapsed() >= AWAY_AFTER,
            assisted: self.assisted,
            idle_minutes: self.changed.elapsed().as_secs() / 60,
        }
    }
}

impl Default for LiveGames {
    fn default() -> Self {
        Self {
            all: Mutex::new(Cache::with_weighter(MAX_BYTES, BySize)),
            unsaved: Mutex::default(),
        }
    }
}

impl LiveGames {
    pub fn put(&self, pupil: PupilId, mut game: LiveGame) {
        let (mut all, task) = (lock(&self.all), game.summary.task);
        let mut games = all.get(&pupil).cloned().unwrap_or_default();
        let is_same = |last: &&Arc<LiveGame>| last.summary.task == task && last.moves == game.moves;
        let unchanged = games
            .last()
            .filter(is_same)
            .map(|last| (last.changed, last.struggle.stuck()));
        game.changed = unchanged.map_or(game.changed, |(changed, _)| changed);
        if let Some(before) = games.iter().find(|other| other.summary.task == task) {
            game.struggle = game.struggle.after(before.struggle);
            let tried = before.last_try.as_ref().unwrap_or(before);
            let is_given_up =
                game.moves.is_empty() && !tried.moves.is_empty() && tried.summary.remaining > 0;
            game.last_try = is_given_up.then(|| Arc::clone(tried));
        }
        let is_news = unchanged.is_none_or(|(_, stuck)| stuck != game.struggle.stuck());
        if is_news && !game.summary.solved {
            lock(&self.unsaved).insert((pupil, task));
        }
        games.retain(|other| other.summary.task != task);
        games.push(Arc::new(game));
        all.insert(pupil, games);
    }

    pub fn get(&self, pupil: PupilId, task: usize) -> Option<Arc<LiveGame>> {
        (self.of(pupil).into_iter()).find(|game| game.summary.task == task)
    }

    /// Adds what is in progress to the pupil's stored wins.
    pub fn add_to(&self, pupil: PupilId, json: &mut PupilJson) {
        let games = self.of(pupil);
        json.playing = games
            .last()
            .map(|game| game.playing())
            .or(json.playing.take());
        games
            .iter()
            .for_each(|game| json.put(game.latest().summary));
    }

    pub async fn keep_saving(&self, store: &Store) {
        loop {
            tokio::time::sleep(SAVE_EVERY).await;
            self.save(store).await;
        }
    }

    /// Writes the attempts that have changed. One that fails waits for the next time.
    pub async fn save(&self, store: &Store) {
        let unsaved = Vec::from_iter(lock(&self.unsaved).iter().copied());
        for some in unsaved.chunks(SAVED_AT_ONCE) {
            some.iter()
                .for_each(|key| _ = lock(&self.unsaved).remove(key));
            let attempts = some
                .iter()
                .filter_map(|&(pupil, task)| self.attempt(pupil, task));
            if store.save_attempts(attempts.collect()).await.is_err() {
                return lock(&self.unsaved).extend(some);
            }
        }
    }

    /// None for an empty board, which must not take the place of a try from before a restart.
    fn attempt(&self, pupil: PupilId, task: usize) -> Option<Attempt> {
        let games = self.of(pupil);
        let game = games.iter().find(|game| game.summary.task == task)?;
        let (tried, is_on_board) = (game.latest(), games.last()?.summary.task == task);
        (!tried.moves.is_empty() && !tried.summary.solved).then(|| Attempt {
            pupil,
            summary: tried.summary,
            moves: tried.moves.clone(),
            idle_millis: game.changed.elapsed().as_millis() as u64,
            board: is_on_board.then(|| game.playing()),
        })
    }

    pub fn forget(&self, is_gone: impl Fn(&PupilId) -> bool) {
        lock(&self.all).retain(|pupil, _| !is_gone(pupil));
    }

    fn of(&self, pupil: PupilId) -> Games {
        lock(&self.all).get(&pupil).cloned().unwrap_or_default()
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
