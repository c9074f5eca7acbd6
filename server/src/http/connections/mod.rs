//! Accepting connections, and stopping. `axum::serve` has no deadlines, and no limit on how many.

mod connection;
mod open;

use std::net::SocketAddr;
use std::pin::pin;
use std::time::Duration;

use axum::Router;
use socket2::SockRef;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use connection::Connection;
use open::OpenConnections;

const MAX_SHUTDOWN_WAIT: Duration = Duration::from_secs(10);
const MAX_CONNECTIONS: u16 = 4096;
/// Kept from connections, so that the database can always be opened.
const SPARE_FILES: u64 = 64;

/// Serves until `stop`, then lets the requests under way finish. `client_timeout` is how long a
/// client may take to send its headers, sit idle, or stall in reading.
pub async fn serve(
    listener: TcpListener,
    router: Router,
    client_timeout: Duration,
    stop: impl Future<Output = ()>,
) {
    // With the usual backlog of 128, part of a school that arrives at once has to try again.
    if let Err(error) = SockRef::from(&listener).listen(MAX_CONNECTIONS.into()) {
        tracing::warn!("cannot lengthen the queue of new connections: {error}");
    }
    let mut open = OpenConnections::new(connection_limit());
    let (stopping, mut stop) = (watch::Sender::new(()), pin!(stop));
    loop {
        let next = async {
            let accepted = accept(&listener).await;
            open.make_room().await;
            accepted
        };
        let (stream, peer) = tokio::select! {
            accepted = next => accepted,
            () = &mut stop => break,
        };
        let connection = Connection {
            stream,
            peer,
            router: router.clone(),
            client_timeout,
            stopping: stopping.subscribe(),
        };
        open.spawn(|activity| connection.serve(activity));
    }
    drop(listener);
    tracing::info!("stopping");
    stopping.send_replace(());
    let wait = client_timeout.min(MAX_SHUTDOWN_WAIT);
    if timeout(wait, stopping.closed()).await.is_err() {
        tracing::warn!("some requests did not finish in time, and were dropped");
    }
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

/// Retries after an error: if the whole system is out of file handles, that may pass.
async fn accept(listener: &TcpListener) -> (TcpStream, SocketAddr) {
    loop {
        match listener.accept().await {
            Ok(accepted) => return accepted,
            Err(error) => tracing::warn!("cannot accept a connection: {error}"),
        }
        sleep(Duration::from_millis(250)).await;
    }
}
