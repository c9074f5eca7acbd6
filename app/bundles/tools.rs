//! The wasm for every other page: the islands under the `tools` feature.

pub use app::hydrate;
