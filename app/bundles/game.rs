//! The wasm for the play and learn pages: the islands under the `game` feature.

pub use app::hydrate;
