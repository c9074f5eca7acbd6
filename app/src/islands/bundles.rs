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
    offline: Offline::Stored,
    islands: &[Entry::of::<GameIsland>()],
};

pub static LEARN: Bundle = Bundle {
    name: "learn",
    offline: Offline::InTools,
    islands: &[
        Entry::of::<PracticeIsland>(),
        Entry::of::<WalkthroughIsland>(),
    ],
};

pub static COURSE: Bundle = Bundle {
    name: "course",
    offline: Offline::InTools,
    islands: &[
        Entry::of::<AnyLevelIsland>(),
        Entry::of::<LevelIsland>(),
        Entry::of::<MapIsland>(),
        Entry::of::<TodayIsland>(),
    ],
};

pub static SOLVER: Bundle = Bundle {
    name: "solver",
    offline: Offline::InTools,
    islands: &[Entry::of::<CalculatorIsland>(), Entry::of::<SolverIsland>()],
};

pub static FIGURES: Bundle = Bundle {
    name: "figures",
    offline: Offline::Unavailable,
    islands: &[
        Entry::of::<BuilderIsland>(),
        Entry::of::<CallStackIsland>(),
        Entry::of::<ExplorerIsland>(),
        Entry::of::<FigureIsland>(),
    ],
};

pub static PUPIL: Bundle = Bundle {
    name: "pupil",
    offline: Offline::Unavailable,
    islands: &[Entry::of::<EmbedIsland>(), Entry::of::<PupilIsland>()],
};

pub static TEACHER: Bundle = Bundle {
    name: "teacher",
    offline: Offline::Unavailable,
    islands: &[Entry::of::<ClassListIsland>(), Entry::of::<TeacherIsland>()],
};

/// All but the game that must work offline, with one copy of Leptos between them.
pub static TOOLS: Bundle = Bundle {
    name: "tools",
    offline: Offline::Stored,
    islands: &[
        Entry::of::<AnyLevelIsland>(),
        Entry::of::<CalculatorIsland>(),
        Entry::of::<LevelIsland>(),
        Entry::of::<MapIsland>(),
        Entry::of::<PracticeIsland>(),
        Entry::of::<ReviewIsland>(),
        Entry::of::<ScoresIsland>(),
        Entry::of::<SolverIsland>(),
        Entry::of::<TodayIsland>(),
        Entry::of::<VerdictIsland>(),
        Entry::of::<WalkthroughIsland>(),
    ],
};

/// A page loads the first that has its island.
pub static BUNDLES: [&Bundle; 8] = [
    &PLAY, &LEARN, &COURSE, &SOLVER, &FIGURES, &PUPIL, &TEACHER, &TOOLS,
];

/// What the service worker does with a bundle.
#[derive(Clone, Copy, PartialEq)]
pub enum Offline {
    Stored,
    /// It only makes a first visit light. The worker answers for it with [`TOOLS`], which has all
    /// of its islands.
    InTools,
    Unavailable,
}

/// A wasm file, built from the file of the same name in `app/bundles`.
pub struct Bundle {
    pub name: &'static str,
    pub offline: Offline,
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tools_have_every_island_of_the_bundles_that_they_answer_for() {
        for part in BUNDLES
            .iter()
            .filter(|part| part.offline == Offline::InTools)
        {
            for Entry { name, .. } in part.islands {
                assert!(TOOLS.entry(name).is_some(), "the tools lack {name}");
            }
        }
    }
}
