//! Which wasm file each island is in.

#[cfg(feature = "hydrate")]
use futures_util::{FutureExt, future::LocalBoxFuture};
#[cfg(feature = "hydrate")]
use {wasm_bindgen::JsError, web_sys::HtmlElement};

use super::data::IslandData;
use super::list::*;

/// The game has a size budget, so nothing else goes here.
pub static PLAY: Bundle = Bundle {
    name: "play",
    islands: &[Entry::of::<GameIsland>()],
};

/// The lesson is often a first visit, and needs little of the tools.
pub static LEARN: Bundle = Bundle {
    name: "learn",
    islands: &[
        Entry::of::<PracticeIsland>(),
        Entry::of::<WalkthroughIsland>(),
    ],
};

/// Every other island.
pub static TOOLS: Bundle = Bundle {
    name: "tools",
    islands: &[
        Entry::of::<CalculatorIsland>(),
        Entry::of::<ExplorerIsland>(),
        Entry::of::<FigureIsland>(),
        Entry::of::<ReviewIsland>(),
        Entry::of::<ScoresIsland>(),
        Entry::of::<SolverIsland>(),
        Entry::of::<VerdictIsland>(),
    ],
};

pub static BUNDLES: [&Bundle; 3] = [&PLAY, &LEARN, &TOOLS];

/// A wasm file, built from the file of the same name in `app/bundles`.
pub struct Bundle {
    pub name: &'static str,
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
    #[cfg(feature = "ssr")]
    pub(super) fn holding(island: &str) -> &'static Self {
        let found = BUNDLES
            .into_iter()
            .find(|bundle| bundle.entry(island).is_some());
        found.unwrap_or_else(|| panic!("add the {island} island to a bundle in {}", file!()))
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
