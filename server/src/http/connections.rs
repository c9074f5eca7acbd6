//! Accepting connections, and stopping. `axum::serve` has no deadlines, and no limit on how many.

use std::net::SocketAddr;
use std::pin::pin;
use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use axum::serve::Listener;
use futures_util::TryFutureExt;
use http_body_util::BodyExt;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use socket2::SockRef;
use tokio::io::{self, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio::task::JoinHandle;
use tokio::time::{Instant, sleep, timeout};
use tokio_io_timeout::TimeoutStream;

const MAX_SHUTDOWN_WAIT: Duration = Duration::from_secs(10);
const MAX_CONNECTIONS: u16 = 4096;
/// File handles that connections may not use, so that the database can always be opened.
const SPARE_FILES: u64 = 64;
/// Room for the longest address, and its headers.
const BUFFER_BYTES: usize = 128 << 10;
/// How long the rest of a refused body is read for: in all, and with nothing arriving.
const MAX_DRAIN: Duration = Duration::from_secs(300);
const MAX_DRAIN_SILENCE: Duration = Duration::from_secs(5);
/// A connection is not closed for another until it has been idle, or busy, for this long.
const MIN_IDLE: Duration = Duration::from_millis(100);
const MIN_BUSY: Duration = Duration::from_secs(5);

/// What a connection is doing, and since when. They sort in the order in which they are closed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Activity {
    /// Between requests, or partway through the headers of one.
    Idle(Instant),
    Busy(Instant),
}

/// Marks its connection idle when it is dropped.
struct IdleOnDrop(watch::Sender<Activity>);

impl Drop for IdleOnDrop {
    fn drop(&mut self) {
        self.0.send_replace(Activity::Idle(Instant::now()));
    }
}

/// Serves until `stop`, then lets the requests under way finish. `client_timeout` is how long a
/// client may take to send its headers, sit idle, or stall in reading.
pub async fn serve(
    mut listener: TcpListener,
    router: Router,
    client_timeout: Duration,
    stop: impl Future<Output = ()>,
) {
    // With the usual backlog of 128, part of a school that arrives at once has to try again.
    if let Err(error) = SockRef::from(&listener).listen(MAX_CONNECTIONS.into()) {
        tracing::warn!("cannot lengthen the queue of new connections: {error}");
    }
    let (mut open, limit) = (Vec::new(), connection_limit());
    let stopping = watch::Sender::new(());
    let accept = async {
        loop {
            let client = Listener::accept(&mut listener).await;
            make_room(&mut open, limit).await;
            let (activity, watcher) = watch::channel(Activity::Idle(Instant::now()));
            let (router, stopping) = (router.clone(), stopping.subscribe());
            let connection = answer(client, router, client_timeout, activity, stopping);
            // Unboxed, its memory would stay taken for as long as its handle is in `open`.
            open.push((tokio::spawn(Box::pin(connection)), watcher));
        }
    };
    tokio::select! {
        () = accept => {}
        () = stop => drop(listener),
    }
    tracing::info!("stopping");
    stopping.send_replace(());
    let wait = client_timeout.min(MAX_SHUTDOWN_WAIT);
    if timeout(wait, stopping.closed()).await.is_err() {
        tracing::warn!("some requests did not finish in time, and were dropped");
    }
    open.iter().for_each(|(task, _)| task.abort());
}

/// Raises the soft limit on open files, which is often only 1,024, and says how many fit under it.
fn connection_limit() -> usize {
    let wanted = u64::from(MAX_CONNECTIONS) + SPARE_FILES;
    let files = rlimit::increase_nofile_limit(wanted).unwrap_or(wanted);
    let limit = (files.saturating_sub(SPARE_FILES).max(files / 2)).min(MAX_CONNECTIONS.into());
    if files < wanted {
        tracing::warn!(
            "only {files} files may be open, so at most {limit} connections are kept. \
             Raise the hard limit to {wanted} or more"
        );
    }
    limit as usize
}

/// Returns once fewer than `limit` are open. If need be it closes the one that has been idle
/// longest or, with none idle, busy longest.
async fn make_room(open: &mut Vec<(JoinHandle<()>, watch::Receiver<Activity>)>, limit: usize) {
    while open.len() >= limit {
        if open.extract_if(.., |(task, _)| task.is_finished()).count() > 0 {
            continue;
        }
        let tasks = (open.iter_mut()).map(|(task, activity)| (*activity.borrow(), task));
        let task = match tasks.min_by_key(|(activity, _)| *activity) {
            Some((Activity::Idle(since), task)) if since.elapsed() >= MIN_IDLE => task,
            Some((Activity::Busy(since), task)) if since.elapsed() >= MIN_BUSY => task,
            _ => {
                sleep(MIN_IDLE / 10).await;
                continue;
            }
        };
        task.abort();
        _ = task.await;
    }
}

/// Answers one connection's requests. A server that is stopping waits for `stopping` to be dropped.
async fn answer(
    (mut stream, peer): (TcpStream, SocketAddr),
    router: Router,
    client_timeout: Duration,
    activity: watch::Sender<Activity>,
    mut stopping: watch::Receiver<()>,
) {
    _ = stream.set_nodelay(true);
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: hyper::Request<Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        activity.send_replace(Activity::Busy(Instant::now()));
        let guard = IdleOnDrop(activity.clone());
        // The answer's body owns the guard, so the connection is busy until all of that is sent.
        (router.call(request))
            .map_ok(|response| response.map(|body| body.inspect_frame(move |_| _ = &guard)))
    });
    let outcome = {
        let mut stream = pin!(TimeoutStream::new(&mut stream));
        (stream.as_mut()).set_write_timeout_pinned(Some(client_timeout));
        let requests = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(client_timeout)
            .max_buf_size(BUFFER_BYTES)
            .serve_connection(TokioIo::new(stream), service);
        let mut requests = pin!(requests);
        tokio::select! {
            outcome = &mut requests => outcome,
            _ = stopping.changed() => {
                requests.as_mut().graceful_shutdown();
                requests.await
            }
        }
    };
    drop(stopping);
    // hyper answers a request that it cannot parse. After other errors there is no answer to save.
    if outcome.err().is_none_or(|error| error.is_parse()) {
        _ = timeout(MAX_DRAIN, drain(stream)).await;
    }
}

/// Discards what the client is still sending. Closing with that unread would reset the connection,
/// and the client would lose the answer that says why it was refused (RFC 9112, section 9.6).
async fn drain(mut stream: TcpStream) -> io::Result<u64> {
    _ = stream.shutdown().await;
    let mut stream = TimeoutStream::new(stream);
    stream.set_read_timeout(Some(MAX_DRAIN_SILENCE));
    io::copy(&mut pin!(stream), &mut io::sink()).await
}

#[cfg(test)]
mod tests {
    use std::future::pending;

    use super::Activity::{Busy, Idle};
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn the_longest_idle_is_closed_first_and_the_longest_busy_next() {
        let (old, new) = (Instant::now(), Instant::now() + Duration::from_millis(1));
        let connect = |activity| (tokio::spawn(pending()), watch::channel(activity).1);
        let mut open = Vec::from([Busy(new), Idle(new), Busy(old), Idle(old)].map(connect));
        let tasks: Vec<_> = open.iter().map(|(task, _)| task.abort_handle()).collect();
        for (closed, grace) in [(3, MIN_IDLE), (1, MIN_IDLE), (2, MIN_BUSY), (0, MIN_BUSY)] {
            assert!(!tasks[closed].is_finished());
            let limit = open.len();
            make_room(&mut open, limit).await;
            assert!(tasks[closed].is_finished() && old.elapsed() >= grace);
        }
    }
}
