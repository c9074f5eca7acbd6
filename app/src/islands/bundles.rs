//! Which wasm file each island is in.

#[cfg(feature = "hydrate")]
use futures_util::{FutureExt, future::LocalBoxFuture};
#[cfg(feature = "hydrate")]
use {wasm_bindgen::JsError, web_sys::HtmlElement};

use super::data::IslandData;
use super::list::*;

/// Nothing else goes here, since the first move waits for all of it.
pub static PLAY: Bundle = Bundle {
    name: "play",
    is_offline: true,
    islands: &[Entry::of::<GameIsland>()],
};

pub static COURSE: Bundle = Bundle {
    name: "course",
    is_offline: true,
    islands: &[
        Entry::of::<AnyLevelIsland>(),
        Entry::of::<EmbedIsland>(),
        Entry::of::<LevelIsland>(),
        Entry::of::<MapIsland>(),
        Entry::of::<PracticeIsland>(),
        Entry::of::<PupilIsland>(),
        Entry::of::<TodayIsland>(),
        Entry::of::<WalkthroughIsland>(),
    ],
};

pub static SOLVER: Bundle = Bundle {
    name: "solver",
    is_offline: true,
    islands: &[Entry::of::<CalculatorIsland>(), Entry::of::<SolverIsland>()],
};

pub static TOOLS: Bundle = Bundle {
    name: "tools",
    is_offline: true,
    islands: &[
        Entry::of::<BuilderIsland>(),
        Entry::of::<CallStackIsland>(),
        Entry::of::<ExplorerIsland>(),
        Entry::of::<FigureIsland>(),
        Entry::of::<ReviewIsland>(),
        Entry::of::<ScoresIsland>(),
        Entry::of::<VerdictIsland>(),
    ],
};

pub static TEACHER: Bundle = Bundle {
    name: "teacher",
    is_offline: false,
    islands: &[Entry::of::<ClassListIsland>(), Entry::of::<TeacherIsland>()],
};

pub static BUNDLES: [&Bundle; 5] = [&PLAY, &COURSE, &SOLVER, &TOOLS, &TEACHER];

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
type Hydrate = fn(HtmlElement) -> LocalBoxFuture<'static, Result<(), JsError>>;

impl Entry {
    const fn of<P: IslandData>() -> Self {
        Self {
            name: P::NAME,
            #[cfg(feature = "hydrate")]
            hydrate: |element| super::hydrate::hydrate::<P>(element).boxed_local(),
        }
    }
}

impl Bundle {
    #[cfg(feature = "ssr")]
    pub(super) fn holding(island: &str) -> &'static Self {
        let mut found = BUNDLES.iter().filter(|it| it.entry(island).is_some());
        match (found.next(), found.next()) {
            (Some(bundle), None) => bundle,
            _ => panic!("put the {island} island in one bundle of {}", file!()),
        }
    }

    fn entry(&self, island: &str) -> Option<&Entry> {
        self.islands.iter().find(|entry| entry.name == island)
    }
}

/// Hydrates the `<leptos-island>` that is `element`. The linker drops every island that is not in
/// `bundles`.
#[cfg(feature = "hydrate")]
pub async fn hydrate(element: HtmlElement, bundles: &[&Bundle]) -> Result<(), JsError> {
    let name = element.get_attribute("data-name").unwrap_or_default();
    match bundles.iter().find_map(|bundle| bundle.entry(&name)) {
        Some(entry) => (entry.hydrate)(element).await,
        None => Err(JsError::new(&format!("This bundle has no {name} island."))),
    }
}
