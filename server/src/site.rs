//! The router's state.

use std::sync::Arc;

use axum::extract::FromRef;
use hanoi::SolverCache;
use leptos::config::LeptosOptions;

use crate::http::body::BodyReader;
use crate::http::rate_limit::RateLimit;
use crate::http::sender::Sender;
use crate::settings::Settings;
use crate::store::Store;
use crate::workers::Queues;

/// Everything that requests share.
#[derive(Clone)]
pub struct Site {
    pub(crate) settings: Arc<Settings>,
    pub(crate) store: Store,
    pub(crate) queues: Queues,
    pub(crate) bodies: BodyReader,
    pub(crate) sender: Sender,
    pub(crate) solvers: Arc<SolverCache>,
    pub(crate) profile_limit: Arc<RateLimit>,
    pub(crate) sign_in_limit: Arc<RateLimit>,
}

impl Site {
    /// Opens the store, or logs why not and tries again when it is next needed.
    pub async fn open(settings: Settings) -> Self {
        let store = Store::new(&settings.data);
        _ = store.probe().await;
        let queues = Queues::default();
        Self {
            settings: Arc::new(settings),
            store,
            bodies: BodyReader::default(),
            sender: Sender::new(queues.clone()),
            queues,
            solvers: Arc::default(),
            profile_limit: Arc::new(RateLimit::profiles()),
            sign_in_limit: Arc::new(RateLimit::codes()),
        }
    }
}

impl FromRef<Site> for Arc<Settings> {
    fn from_ref(site: &Site) -> Self {
        Arc::clone(&site.settings)
    }
}

impl FromRef<Site> for Store {
    fn from_ref(site: &Site) -> Self {
        site.store.clone()
    }
}

/// `leptos_axum` requires these, but reads them only to find the output of `cargo leptos`. This
/// site embeds its own assets.
impl FromRef<Site> for LeptosOptions {
    fn from_ref(_: &Site) -> Self {
        Self::builder().output_name("hanoi").build()
    }
}
