//! What `public/loader.js` calls.

use any_spawner::Executor;
use hanoi::Puzzle;
use leptos::prelude::Owner;
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::Element;

use crate::browser::search;
use crate::islands::Island;

/// Starts the reactive runtime, once, before any island wakes.
#[wasm_bindgen]
pub fn start() {
    _ = Executor::init_wasm_bindgen();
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
pub fn wake(element: &Element, islands: &[&Island]) -> bool {
    let text = |name| element.get_attribute(name).unwrap_or_default();
    let name = text("data-name");
    let found = islands.iter().find(|island| island.name == name);
    found
        .inspect(|island| (island.hydrate)(&text("data-props"), element))
        .is_some()
}

/// Makes a crate the wasm bundle for these islands.
#[macro_export]
macro_rules! bundle {
    ($($island:ident),+) => {
        #[wasm_bindgen::prelude::wasm_bindgen]
        pub fn wake(element: &web_sys::Element) -> bool {
            $crate::wake(element, &[$(&$crate::islands::$island),+])
        }
    };
}
