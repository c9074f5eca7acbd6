//! The router's state.

use std::sync::Arc;

use app::classes::MAX_SEARCH_BYTES;
use axum::extract::FromRef;
use hanoi::SolverCache;
use leptos::config::LeptosOptions;

use crate::auth::cards::CardLimit;
use crate::auth::class::ClassGate;
use crate::http::budget::{BUDGET_BYTES, Budget};
use crate::http::rate_limit::RateLimit;
use crate::live_games::LiveGames;
use crate::settings::Settings;
use crate::store::Store;
use crate::workers::Queues;

/// Room for two classes at their limit, and for many with small searches.
const CLASS_SOLVER_BYTES: usize = 2 * MAX_SEARCH_BYTES + (8 << 20);

/// Everything that requests share.
#[derive(Clone)]
pub struct Site {
    pub(crate) settings: Arc<Settings>,
    pub(crate) store: Store,
    pub(crate) queues: Queues,
    pub(crate) request_budget: Budget,
    pub(crate) answer_budget: Budget,
    pub(crate) solvers: Arc<SolverCache>,
    pub(crate) profile_limit: Arc<RateLimit>,
    pub(crate) sign_in_limit: Arc<RateLimit>,
    pub(crate) class_limit: Arc<RateLimit>,
    pub(crate) class_gate: ClassGate,
    pub(crate) card_limit: Arc<CardLimit>,
    pub(crate) live_games: Arc<LiveGames>,
    /// Apart from the other solvers, so that no visitor's search holds up a lesson.
    pub(crate) class_solvers: Arc<SolverCache>,
}

impl Site {
    /// Opens the store, or logs why not and tries again when it is next needed.
    pub async fn open(settings: Settings) -> Self {
        let store = Store::new(&settings.data);
        _ = store.probe().await;
        Self {
            settings: Arc::new(settings),
            class_gate: ClassGate::new(store.clone()),
            store,
            queues: Queues::default(),
            request_budget: Budget::new(BUDGET_BYTES),
            answer_budget: Budget::new(BUDGET_BYTES),
            solvers: Arc::default(),
            profile_limit: Arc::new(RateLimit::profiles()),
            sign_in_limit: Arc::new(RateLimit::codes()),
            class_limit: Arc::new(RateLimit::classes()),
            card_limit: Arc::default(),
            live_games: Arc::default(),
            class_solvers: Arc::new(SolverCache::with_max_bytes(CLASS_SOLVER_BYTES)),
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

impl FromRef<Site> for ClassGate {
    fn from_ref(site: &Site) -> Self {
        site.class_gate.clone()
    }
}

/// `leptos_axum` requires these, but reads them only to find the output of `cargo leptos`. This
/// site embeds its own assets.
impl FromRef<Site> for LeptosOptions {
    fn from_ref(_: &Site) -> Self {
        Self::builder().output_name("hanoi").build()
    }
}
