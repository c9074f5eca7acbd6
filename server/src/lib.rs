//! The Tower of Hanoi site as an axum router, and the means to serve it.

mod auth;
mod http;
mod live_games;
mod routes;
mod settings;
mod site;
mod store;
mod workers;

use std::sync::Arc;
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
        let (games, store) = (Arc::clone(&self.live_games), self.store.clone());
        let saver = tokio::spawn(async move { games.keep_saving(&store).await });
        http::connections::serve(listener, self.router(), self.settings.timeout, stop).await;
        sweeper.abort();
        saver.abort();
        // Every acknowledged write is on the disk already, so closing is not worth a long wait.
        let close = async {
            self.live_games.save(&self.store).await;
            self.store.close().await;
        };
        _ = tokio::time::timeout(Duration::from_secs(3), close).await;
    }
}
