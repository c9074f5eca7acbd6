//! The wasm for a page that came from the offline cache, and must be redrawn for its query.

pub use app::hydrate;
