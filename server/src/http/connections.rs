//! Accepting connections, dropping slow ones, and stopping. `axum::serve` has no deadlines.

use std::net::SocketAddr;
use std::pin::pin;
use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};
use tokio_io_timeout::TimeoutStream;

const MAX_SHUTDOWN_WAIT: Duration = Duration::from_secs(10);
/// Room for the longest address, and its headers.
const BUFFER_BYTES: usize = 128 << 10;

/// Serves until `stop`, then lets the requests under way finish. `client_timeout` is how long a
/// client
/// may take to send its headers, sit idle, or stall in reading.
pub async fn serve(
    listener: TcpListener,
    router: Router,
    client_timeout: Duration,
    stop: impl Future<Output = ()>,
) {
    let mut http = http1::Builder::new();
    (http
        .timer(TokioTimer::new())
        .header_read_timeout(client_timeout))
    .max_buf_size(BUFFER_BYTES);
    let (open, mut stop) = (GracefulShutdown::new(), pin!(stop));
    loop {
        let (stream, peer) = tokio::select! {
            accepted = accept(&listener) => accepted,
            () = &mut stop => break,
        };
        _ = stream.set_nodelay(true);
        let mut stream = TimeoutStream::new(stream);
        stream.set_write_timeout(Some(client_timeout));
        let router = TowerToHyperService::new(router.clone());
        let service = service_fn(move |mut request: hyper::Request<Incoming>| {
            request.extensions_mut().insert(ConnectInfo(peer));
            router.call(request)
        });
        tokio::spawn(open.watch(http.serve_connection(TokioIo::new(Box::pin(stream)), service)));
    }
    drop(listener);
    tracing::info!("stopping");
    if timeout(client_timeout.min(MAX_SHUTDOWN_WAIT), open.shutdown())
        .await
        .is_err()
    {
        tracing::warn!("some requests did not finish in time, and were dropped");
    }
}

/// Retries after an error: running out of file handles ends as connections close.
async fn accept(listener: &TcpListener) -> (TcpStream, SocketAddr) {
    loop {
        match listener.accept().await {
            Ok(accepted) => return accepted,
            Err(error) => tracing::warn!("cannot accept a connection: {error}"),
        }
        sleep(Duration::from_millis(250)).await;
    }
}
