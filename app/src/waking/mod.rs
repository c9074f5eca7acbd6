//! What `public/loader.js` calls.

mod tasks;

use any_spawner::Executor;
use hanoi::Puzzle;
use leptos::prelude::Owner;
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::Element;

use crate::browser::{search, time};
use crate::islands::Island;
use tasks::Tasks;

/// Starts the reactive runtime, once, before any island wakes.
#[wasm_bindgen]
pub fn start() {
    _ = Executor::init_custom_executor(Tasks);
    let owner = Owner::new();
    owner.set();
    std::mem::forget(owner);
}

/// Repeats a search that the server made, since an island must first draw what the server drew.
#[wasm_bindgen]
pub async fn prepare(puzzle: String) {
    if let Some(puzzle) = Puzzle::from_key(&puzzle) {
        search::finish(puzzle, || true).await;
    }
}

/// Wakes the island that `element` holds. False if it is not one of `islands`.
///
/// Code is compiled as it is first run, which is slow on a phone. So this works in three steps,
/// and the page can draw and scroll between them.
pub async fn wake(element: &Element, islands: &[&Island]) -> bool {
    let text = |name| element.get_attribute(name).unwrap_or_default();
    let name = text("data-name");
    let Some(island) = islands.iter().find(|island| island.name == name) else {
        return false;
    };
    // An effect must not change the view before it has been matched to the server's HTML.
    Tasks::hold();
    time::pause().await;
    let hydrate = (island.build)(&text("data-props"));
    time::pause().await;
    hydrate(element);
    time::pause().await;
    Tasks::release();
    true
}

/// Makes a crate the wasm bundle for these islands.
#[macro_export]
macro_rules! bundle {
    ($($island:ident),+) => {
        #[wasm_bindgen::prelude::wasm_bindgen]
        pub async fn wake(element: web_sys::Element) -> bool {
            $crate::wake(&element, &[$(&$crate::islands::$island),+]).await
        }
    };
}
