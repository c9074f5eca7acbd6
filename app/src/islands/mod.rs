//! The parts of pages that run in the browser.
//!
//! They work as Leptos's `#[island]` does: the server renders a component and its props as JSON,
//! and the browser hydrates it. That macro would link every island into every wasm file, though.
//! Here a [`Bundle`] lists its islands, so the game loads without the tools.

mod bundles;
mod data;
#[cfg(feature = "hydrate")]
mod hydrate;
pub(crate) mod list;
#[cfg(feature = "hydrate")]
mod offline;
#[cfg(feature = "ssr")]
mod render;

pub use bundles::Bundle;
#[cfg(feature = "hydrate")]
pub use bundles::hydrate;
pub use list::{BUNDLES, CLASS, COURSE, PLAY, SOLVER, TOOLS};
#[cfg(feature = "hydrate")]
pub use offline::props_for_query;
#[cfg(feature = "ssr")]
pub(crate) use render::{Island, provide_loader_context};
