//! One connection, from its first request to its close.

use std::net::SocketAddr;
use std::pin::pin;
use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use futures_util::TryFutureExt;
use http_body_util::BodyExt;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{self, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::sync::watch;
use tokio::time::timeout;
use tokio_io_timeout::TimeoutStream;

use super::open::Activity;

/// Room for the longest address, and its headers.
const BUFFER_BYTES: usize = 128 << 10;
/// How long the rest of a refused body is read for, in all and with nothing arriving.
const MAX_LINGER: Duration = Duration::from_secs(300);
const MAX_LINGER_SILENCE: Duration = Duration::from_secs(5);

pub struct Connection {
    pub stream: TcpStream,
    pub peer: SocketAddr,
    pub router: Router,
    pub client_timeout: Duration,
    /// It changes when the server is to stop, which then waits for it to be dropped.
    pub stopping: watch::Receiver<()>,
}

impl Connection {
    pub async fn serve(mut self, activity: Activity) {
        _ = self.stream.set_nodelay(true);
        let should_linger = self.answer_requests(activity).await;
        drop(self.stopping);
        if should_linger {
            _ = timeout(MAX_LINGER, linger(self.stream)).await;
        }
    }

    /// True if it ended with an answer, and not with a client that had gone or stalled.
    async fn answer_requests(&mut self, activity: Activity) -> bool {
        let mut stream = pin!(TimeoutStream::new(&mut self.stream));
        (stream.as_mut()).set_write_timeout_pinned(Some(self.client_timeout));
        let (router, peer) = (TowerToHyperService::new(self.router.clone()), self.peer);
        let service = service_fn(move |mut request: hyper::Request<Incoming>| {
            request.extensions_mut().insert(ConnectInfo(peer));
            let busy = activity.begin_request();
            router.call(request).map_ok(|response| {
                // The request lasts until the answer's body, which now owns `busy`, is dropped.
                response.map(|body| body.inspect_frame(move |_| _ = &busy))
            })
        });
        let requests = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(self.client_timeout)
            .max_buf_size(BUFFER_BYTES)
            .serve_connection(TokioIo::new(stream), service);
        let mut requests = pin!(requests);
        let outcome = tokio::select! {
            outcome = &mut requests => outcome,
            _ = self.stopping.changed() => {
                requests.as_mut().graceful_shutdown();
                requests.await
            }
        };
        // hyper itself answers a request that it cannot parse.
        outcome.err().is_none_or(|error| error.is_parse())
    }
}

/// Discards what the client is still sending. Closing with that unread would reset the connection,
/// and the client would lose the answer that says why it was refused (RFC 9112, section 9.6).
async fn linger(mut stream: TcpStream) -> io::Result<u64> {
    _ = stream.shutdown().await;
    let mut stream = TimeoutStream::new(stream);
    stream.set_read_timeout(Some(MAX_LINGER_SILENCE));
    io::copy(&mut pin!(stream), &mut io::sink()).await
}
