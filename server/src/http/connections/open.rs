//! The open connections, and which of them makes way for a new one.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::task::{AbortHandle, Id, JoinError, JoinSet};
use tokio::time::{Instant, timeout};

/// A connection that has only just opened is about to send its request.
const MIN_IDLE: Duration = Duration::from_millis(100);
/// With none idle, a request this old makes way. Most take a thousandth of that.
const MIN_BUSY: Duration = Duration::from_secs(5);

/// What a connection is doing, and since when. The least is the first to be shed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum State {
    /// Between requests, or partway through the headers of one.
    Idle(Instant),
    Busy(Instant),
}

/// A connection's way to say what it is doing.
#[derive(Clone)]
pub struct Activity(Arc<Mutex<State>>);

/// The connection is busy until this is dropped.
pub struct Busy(Activity);

impl Activity {
    pub fn begin_request(&self) -> Busy {
        *self.state() = State::Busy(Instant::now());
        Busy(self.clone())
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Busy {
    fn drop(&mut self) {
        *self.0.state() = State::Idle(Instant::now());
    }
}

/// Dropping this closes them all.
pub struct OpenConnections {
    tasks: JoinSet<()>,
    by_id: HashMap<Id, (AbortHandle, Activity)>,
    limit: usize,
}

impl OpenConnections {
    pub fn new(limit: usize) -> Self {
        Self {
            tasks: JoinSet::new(),
            by_id: HashMap::new(),
            limit,
        }
    }

    pub fn spawn<F>(&mut self, serve: impl FnOnce(Activity) -> F)
    where
        F: Future<Output = ()> + Send + 'static,
    {
        let activity = Activity(Arc::new(Mutex::new(State::Idle(Instant::now()))));
        let task = self.tasks.spawn(serve(activity.clone()));
        self.by_id.insert(task.id(), (task, activity));
    }

    /// Returns once there is room for one more.
    pub async fn make_room(&mut self) {
        while let Some(ended) = self.tasks.try_join_next_with_id() {
            self.forget(ended);
        }
        while self.tasks.len() >= self.limit {
            self.shed_one();
            if let Ok(Some(ended)) = timeout(MIN_IDLE, self.tasks.join_next_with_id()).await {
                self.forget(ended);
            }
        }
    }

    fn shed_one(&self) {
        let states = (self.by_id.values()).map(|(task, activity)| (*activity.state(), task));
        match states.min_by_key(|(state, _)| *state) {
            Some((State::Idle(since), task)) if since.elapsed() >= MIN_IDLE => task.abort(),
            Some((State::Busy(since), task)) if since.elapsed() >= MIN_BUSY => task.abort(),
            _ => {}
        }
    }

    fn forget(&mut self, ended: Result<(Id, ()), JoinError>) {
        (self.by_id).remove(&ended.map_or_else(|error| error.id(), |(id, ())| id));
    }
}

#[cfg(test)]
mod tests {
    use std::future::pending;

    use tokio::sync::oneshot;
    use tokio::time::advance;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn the_longest_idle_is_shed_first_and_the_longest_busy_next() {
        let (mut open, mut clients) = (OpenConnections::new(4), Vec::new());
        for is_busy in [true, false, true, false] {
            let (client, socket) = oneshot::channel::<()>();
            open.spawn(|activity| {
                let held = (socket, is_busy.then(|| activity.begin_request()));
                async move {
                    let _held = held;
                    pending().await
                }
            });
            clients.push(client);
            advance(Duration::from_millis(1)).await;
        }
        for shed in [1, 3, 0, 2] {
            assert!(!clients[shed].is_closed());
            open.make_room().await;
            assert!(clients[shed].is_closed());
            open.limit -= 1;
        }
    }
}
