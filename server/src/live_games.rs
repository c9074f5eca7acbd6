//! Each pupil's latest games, in memory only. A pupil's page sends its game again every few
//! seconds, so whatever is dropped here soon comes back.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use app::classes::Struggle;
use app::classes::wire::{GameJson, GameReport, Playing, PupilJson};
use hanoi::{Move, Position, Review};
use quick_cache::Weighter;
use quick_cache::unsync::Cache;

use crate::store::PupilId;

const MAX_BYTES: u64 = 32 << 20;
/// Long enough that a tablet which dozes while its pupil thinks is not taken for gone.
const AWAY_AFTER: Duration = Duration::from_secs(120);

/// A game that has been replayed.
pub struct LiveGame {
    pub summary: GameJson,
    pub moves: Vec<Move>,
    position: Position,
    struggle: Struggle,
    assisted: bool,
    changed: Instant,
    heard: Instant,
}

/// One game for each task that was begun. The last is the one on the board.
type Games = Vec<Arc<LiveGame>>;
type ByPupil = Cache<PupilId, Games, BySize>;

pub struct LiveGames(Mutex<ByPupil>);

#[derive(Clone)]
struct BySize;

impl Weighter<PupilId, Games> for BySize {
    fn weight(&self, _: &PupilId, games: &Games) -> u64 {
        let size = |game: &Arc<LiveGame>| size_of::<LiveGame>() + size_of_val(&game.moves[..]);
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
            struggle: Struggle::new(review),
            assisted: report.assisted,
            changed: Instant::now(),
            heard: Instant::now(),
        }
    }

    fn playing(&self) -> Playing {
        Playing {
            task: self.summary.task,
            count: self.summary.count,
            remaining: self.summary.remaining,
            position: self.position.to_string(),
            stuck: self.struggle.is_stuck(),
            away: self.heard.elapsed() >= AWAY_AFTER,
            assisted: self.assisted,
            idle_minutes: self.changed.elapsed().as_secs() / 60,
        }
    }
}

impl Default for LiveGames {
    fn default() -> Self {
        Self(Mutex::new(Cache::with_weighter(MAX_BYTES, BySize)))
    }
}

impl LiveGames {
    pub fn put(&self, pupil: PupilId, mut game: LiveGame) {
        let (mut all, task) = (self.lock(), game.summary.task);
        let mut games = all.get(&pupil).cloned().unwrap_or_default();
        let is_same = |last: &&Arc<LiveGame>| last.summary.task == task && last.moves == game.moves;
        if let Some(last) = games.last().filter(is_same) {
            game.changed = last.changed;
        }
        if let Some(before) = games.iter().find(|other| other.summary.task == task) {
            game.struggle = game.struggle.after(before.struggle);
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
        json.playing = games.last().map(|game| game.playing());
        for game in games {
            let place = (json.games).binary_search_by_key(&game.summary.task, |won| won.task);
            if let Err(place) = place {
                json.games.insert(place, game.summary);
            }
        }
    }

    pub fn forget(&self, is_gone: impl Fn(&PupilId) -> bool) {
        self.lock().retain(|pupil, _| !is_gone(pupil));
    }

    fn of(&self, pupil: PupilId) -> Games {
        self.lock().get(&pupil).cloned().unwrap_or_default()
    }

    fn lock(&self) -> MutexGuard<'_, ByPupil> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
