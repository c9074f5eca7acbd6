//! The site's pages, rendered on the server, and the islands in them that the browser wakes.

// Leptos gives a view a type as deep as its markup.
#![recursion_limit = "256"]
// The browser uses only some of the code. The server uses all of it, so dead code is caught there.
#![cfg_attr(not(feature = "ssr"), allow(dead_code, unused_imports))]

mod board;
mod browser;
mod calculation;
mod fields;
mod input;
pub mod islands;
mod kinds;
mod links;
#[cfg(feature = "hydrate")]
mod offline;
#[cfg(feature = "ssr")]
pub mod pages;
mod play;
mod profile;
mod room;
mod saves;
mod setup;
#[cfg(test)]
mod testing;
mod track;
#[cfg(feature = "hydrate")]
mod waking;
mod widgets;
pub mod wire;
mod words;

#[cfg(feature = "hydrate")]
pub use {offline::redraw, waking::wake};
