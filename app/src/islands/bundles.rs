//! Which wasm file each island is in.

#[cfg(feature = "hydrate")]
use futures_util::{FutureExt, future::LocalBoxFuture};
#[cfg(feature = "hydrate")]
use {wasm_bindgen::JsError, web_sys::HtmlElement};

use super::data::IslandData;
use super::list::*;

/// The game has a size budget, so nothing else goes here but what is made of its parts.
pub static PLAY: Bundle = Bundle {
    name: "play",
    is_offline: true,
    islands: &[Entry::of::<GameIsland>(), Entry::of::<PracticeIsland>()],
};

/// The lesson is often a first visit, and needs little of the tools. Its islands are in the other
/// bundles too, so the offline cache is spared a third copy of Leptos.
pub static LEARN: Bundle = Bundle {
    name: "learn",
    is_offline: false,
    islands: &[
        Entry::of::<PracticeIsland>(),
        Entry::of::<WalkthroughIsland>(),
    ],
};

/// Every other island.
pub static TOOLS: Bundle = Bundle {
    name: "tools",
    is_offline: true,
    islands: &[
        Entry::of::<CalculatorIsland>(),
        Entry::of::<ExplorerIsland>(),
        Entry::of::<FigureIsland>(),
        Entry::of::<ReviewIsland>(),
        Entry::of::<ScoresIsland>(),
        Entry::of::<SolverIsland>(),
        Entry::of::<VerdictIsland>(),
        Entry::of::<WalkthroughIsland>(),
    ],
};

/// The smallest first.
pub static BUNDLES: [&Bundle; 3] = [&LEARN, &PLAY, &TOOLS];

/// A wasm file, built from the file of the same name in `app/bundles`.
pub struct Bundle {
    pub name: &'static str,
    /// Whether the service worker stores it.
    pub is_offline: bool,
    islands: &'static [Entry],
}

struct Entry {
    name: &'static str,
    #[cfg(feature = "hydrate")]
    hydrate: Hydrate,
}

#[cfg(feature = "hydrate")]
type Hydrate = fn(HtmlElement, Option<String>) -> LocalBoxFuture<'static, Result<(), JsError>>;

impl Entry {
    const fn of<P: IslandData>() -> Self {
        Self {
            name: P::NAME,
            #[cfg(feature = "hydrate")]
            hydrate: |element, props| super::hydrate::hydrate::<P>(element, props).boxed_local(),
        }
    }
}

impl Bundle {
    /// The names of the bundles that hold the island, in the order to try them.
    #[cfg(feature = "ssr")]
    pub(super) fn holding(island: &str) -> Vec<&'static str> {
        let found = BUNDLES
            .iter()
            .filter(|bundle| bundle.entry(island).is_some());
        let names: Vec<_> = found.map(|bundle| bundle.name).collect();
        assert!(
            !names.is_empty(),
            "add the {island} island to a bundle in {}",
            file!()
        );
        names
    }

    fn entry(&self, island: &str) -> Option<&Entry> {
        self.islands.iter().find(|entry| entry.name == island)
    }
}

/// Hydrates the `<leptos-island>` that is `element`. The linker drops every island that is not in
/// `bundles`.
#[cfg(feature = "hydrate")]
pub async fn hydrate(
    element: HtmlElement,
    new_props: Option<String>,
    bundles: &[&Bundle],
) -> Result<(), JsError> {
    let name = element.get_attribute("data-name").unwrap_or_default();
    match bundles.iter().find_map(|bundle| bundle.entry(&name)) {
        Some(entry) => (entry.hydrate)(element, new_props).await,
        None => Err(JsError::new(&format!("This bundle has no {name} island."))),
    }
}
