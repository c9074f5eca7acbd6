//! The Tower of Hanoi site as an axum router, and the means to serve it.

mod api;
mod assets;
mod connections;
mod crawlers;
mod download;
mod encoding;
mod error;
mod guards;
mod health;
mod kept;
mod limits;
mod offline;
mod origin;
mod page_cache;
mod pages;
mod secrets;
mod session;
mod store;
mod upload;
mod workers;

use std::net::IpAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::FromRef;
use axum::routing::get;
use axum::{Router, middleware};
use tokio::net::TcpListener;
use tower_http::compression::CompressionLayer;

use limits::Limit;
use store::Store;
pub use store::{CopyError, DataFolder, FolderError, backup, restore};
use workers::Workers;

/// What the host chooses.
#[derive(Clone, Debug)]
pub struct Settings {
    /// The folder that holds the database.
    pub data: PathBuf,
    /// Where visitors reach the site, as in `https://example.org`, with no final slash.
    pub public_url: Option<String>,
    /// Whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<IpAddr>,
    /// The longest that a request, or a wait for one, may take.
    pub timeout: Duration,
}

/// Everything that requests share.
#[derive(Clone)]
pub struct Site {
    settings: Arc<Settings>,
    store: Store,
    workers: Workers,
    new_profiles: Arc<Limit>,
    code_tries: Arc<Limit>,
}

impl Site {
    /// Opens the store, or logs why not and tries again when it is next needed.
    pub async fn open(settings: Settings) -> Self {
        let store = Store::new(&settings.data);
        _ = store.probe().await;
        Self {
            settings: Arc::new(settings),
            store,
            workers: Workers::default(),
            new_profiles: Arc::new(Limit::profiles()),
            code_tries: Arc::new(Limit::codes()),
        }
    }

    /// Every route of the site.
    pub fn router(&self) -> Router {
        pages::routes()
            .merge(download::routes())
            .merge(crawlers::routes())
            .nest("/api", api::routes())
            .route("/healthz", get(health::report))
            .with_state(self.clone())
            .merge(offline::routes())
            .layer(CompressionLayer::new())
            .merge(assets::routes())
            .layer(middleware::from_fn_with_state(self.clone(), guards::guard))
    }

    /// Serves until `stop`, then finishes what is under way and closes the store.
    pub async fn serve(self, listener: TcpListener, stop: impl Future<Output = ()>) {
        connections::serve(listener, self.router(), self.settings.timeout, stop).await;
        // What was acknowledged is safe already, so this is not worth a long wait.
        _ = tokio::time::timeout(Duration::from_secs(3), self.store.close()).await;
    }
}

impl FromRef<Site> for Workers {
    fn from_ref(site: &Site) -> Self {
        site.workers.clone()
    }
}
