//! The Tower of Hanoi site as an axum router, and the means to serve it.

mod auth;
mod http;
mod live_games;
mod routes;
mod settings;
mod site;
mod store;
mod workers;

use std::time::Duration;

use axum::Router;
use tokio::net::TcpListener;

pub use settings::Settings;
pub use site::Site;
pub use store::{CopyError, DataFolder, FolderError, Removed, Restored, backup, restore};

impl Site {
    /// Every route of the site.
    pub fn router(&self) -> Router {
        routes::router(self)
    }

    /// Serves until `stop`, then finishes what is under way and closes the store.
    pub async fn serve(self, listener: TcpListener, stop: impl Future<Output = ()>) {
        let sweeper = tokio::spawn(self.store.clone().delete_unused_classes());
        http::connections::serve(listener, self.router(), self.settings.timeout, stop).await;
        sweeper.abort();
        // Every acknowledged write is on the disk already, so closing is not worth a long wait.
        _ = tokio::time::timeout(Duration::from_secs(3), self.store.close()).await;
    }
}
